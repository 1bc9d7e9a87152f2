/** One step of a plan in the panel: the move, its purpose, and the plan's goal over a bar that fills. */

import type { Place } from "../../coach/route.ts";
import { el } from "../parts/dom.ts";
import { announce } from "../table/notice.ts";
import { explain, moveWords, purposeWords, sentences } from "../words/sentences.ts";

/** Its elements stay while their words change, so that the keyboard keeps its place. */
export class StepView {
  private readonly purpose = el("span");
  private readonly caution = el("strong", { class: "caution" });
  private readonly goal = el("span");
  private readonly bar = el("progress", { "aria-hidden": "true" });

  readonly title = el("span");
  readonly text = el("span", {}, this.purpose, " ", this.caution);
  readonly progress = el("span", { class: "progress" }, this.goal, this.bar);

  show({ goal, step, number, steps }: Place, caution = ""): void {
    const [move, purpose] = [moveWords(step), purposeWords(step)];
    this.title.textContent = move;
    this.purpose.textContent = purpose;
    this.caution.textContent = caution;
    this.goal.textContent = explain(`goal.${goal.code}`, goal);
    // It keeps its room, or the buttons beside it would shift under the thumb.
    this.progress.style.visibility = steps === 1 ? "hidden" : "";
    this.bar.max = steps;
    this.bar.value = number;
    announce(sentences(move, purpose, caution, steps > 1 && number === 1 && this.goal.textContent));
  }
}
