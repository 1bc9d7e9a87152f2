/** One step of a plan in the panel: the move, its purpose, and how far the plan has come. */

import type { Place } from "../../coach/guide.ts";
import { el } from "../parts/dom.ts";
import { announce } from "../table/notice.ts";
import { t } from "../words/catalogue.ts";
import { sentences } from "../words/sentences.ts";
import { moveWords, purposeWords } from "./step-words.ts";

/** Its elements stay while their words change, so that the keyboard keeps its place. */
export class StepView {
  private readonly purpose = el("span");
  private readonly caution = el("strong", { class: "caution" });
  private readonly count = el("span");
  private readonly bar = el("progress", { "aria-hidden": "true" });

  readonly title = el("span");
  readonly text = el("span", {}, this.purpose, " ", this.caution);
  readonly progress = el("span", { class: "progress" }, this.count, this.bar);

  show({ step, number, steps }: Place, caution = ""): void {
    this.title.textContent = moveWords(step);
    this.purpose.textContent = purposeWords(step);
    this.caution.textContent = caution;
    this.count.textContent = t("hint.progress", { number, steps });
    // It keeps its room, or the buttons beside it would shift under the thumb.
    this.progress.style.visibility = steps === 1 ? "hidden" : "";
    this.bar.value = number / steps;
    announce(sentences(moveWords(step), purposeWords(step), caution, steps > 1 && this.count.textContent));
  }
}
