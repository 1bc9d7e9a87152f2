/** The review's main screen: the graph, under the summary, a mistake or hindsight. */

import type { GameReview } from "../../../coach/review.ts";
import type { Mistake } from "../../../engine/solver.ts";
import type { Game } from "../../../game/game.ts";
import { closeButton } from "../../parts/buttons.ts";
import { button, el, fill, PRIMARY } from "../../parts/dom.ts";
import { announce } from "../../table/notice.ts";
import type { PanelContent } from "../../table/panel.ts";
import { t } from "../../words/catalogue.ts";
import type { Pointing } from "../pointing.ts";
import { moveWords } from "../step-words.ts";
import { Graph } from "./graph.ts";
import { hindsightWords, mistakeWords, summaryWords, type Words } from "./review-words.ts";

export type Page = "summary" | "hindsight";

type Action = [label: string, act: () => void] | false | undefined;

interface Card {
  words: Words;
  main: Action;
  other: Action;
}

export class Overview {
  private page: Page = "summary";
  private card: Card | undefined;
  private readonly title = el("span");
  private readonly text = el("span");
  private readonly list = el("ol", { class: "mistakes", "aria-label": t("review.mistakes") });
  private readonly main = button("", () => perform(this.card?.main), PRIMARY);
  private readonly other = button("", () => perform(this.card?.other));
  private readonly graph: Graph;

  readonly content: PanelContent;

  constructor(
    private readonly game: Game,
    private readonly review: GameReview,
    private readonly pointing: Pointing,
    private readonly retry: (mistake: Mistake) => void,
  ) {
    this.graph = new Graph(review.moves.length, {
      seek: (moves) => review.seek(moves),
      choose: (mistake) => this.choose(mistake),
    });
    const close = (): void => review.close();
    const note = el("p", { class: "fine-print" }, t("review.note"));
    this.content = {
      name: "review",
      title: this.title,
      text: this.text,
      extra: el("div", { class: "findings" }, this.graph.element, this.list, note),
      actions: [this.main, this.other, closeButton(close)],
      keys: { Escape: close, ArrowLeft: () => game.undo(), ArrowRight: () => game.redo() },
    };
  }

  /** The mistake that was made from the position shown. */
  get mistake(): Mistake | undefined {
    return this.mistakes.find(({ move }) => move === this.game.view.moves + 1);
  }

  focus(): void {
    this.graph.focus();
  }

  turnTo(page: Page): void {
    const { review } = this;
    this.page = page;
    if (page === "hindsight" && !review.hindsight) review.peek();
    if (page === "summary" && this.mistake) review.seek(review.moves.length);
    this.learn();
  }

  /** Takes in what the review now knows. */
  learn(): void {
    const { analysis, hindsight } = this.review;
    this.graph.draw(analysis, hindsight);
    if (this.list.childElementCount !== this.mistakes.length)
      fill(this.list, ...this.mistakes.map((mistake, rank) => this.entry(mistake, rank)));
    if (this.page === "hindsight" && hindsight?.done && hindsight.lastWinnable !== undefined)
      this.review.seek(hindsight.lastWinnable);
    this.follow();
  }

  /** Takes in the position shown. */
  follow(): void {
    const { mistake } = this;
    const card = this.cardFor(mistake);
    const [title, text] = card.words;
    const isNews = title !== this.title.textContent;
    this.card = card;
    this.title.textContent = title;
    this.text.textContent = text;
    if (isNews) announce(`${title} ${text}`);
    this.label(this.main, card.main);
    this.label(this.other, card.other);
    this.graph.point(this.game.view.moves);
    this.pointing.set("review", this.page === "hindsight" ? this.review.losingMove : mistake?.played);
    this.list.querySelectorAll("button").forEach((entry, rank) => {
      entry.setAttribute("aria-current", String(this.page === "summary" && this.mistakes[rank] === mistake));
    });
  }

  private get mistakes(): Mistake[] {
    const { analysis } = this.review;
    return analysis?.done ? analysis.mistakes : [];
  }

  private choose({ move }: Mistake): void {
    this.page = "summary";
    this.review.seek(move - 1);
    this.follow();
  }

  private cardFor(mistake: Mistake | undefined): Card {
    const { review, mistakes } = this;
    const toSummary: Action = [t("review.summary"), () => this.turnTo("summary")];
    if (this.page === "hindsight" && review.hindsight) {
      const { done, lastWinnable: move } = review.hindsight;
      const playOn = (from: number): void => {
        review.seek(from);
        review.playOn();
      };
      return {
        words: hindsightWords(review, review.hindsight),
        main: done && move !== undefined && [t("hindsight.playOn", { move }), () => playOn(move)],
        other: toSummary,
      };
    }
    const next = mistakes[mistake ? mistakes.indexOf(mistake) + 1 : 0];
    if (mistake)
      return {
        words: mistakeWords(review, mistake),
        main: [t("retry.again"), () => this.retry(mistake)],
        other: next ? [t("review.next"), () => this.choose(next)] : toSummary,
      };
    return {
      words: summaryWords(review),
      main: next && [t("review.biggest", { count: mistakes.length }), () => this.choose(next)],
      other: review.standing !== "won" && [t("review.hindsight"), () => this.turnTo("hindsight")],
    };
  }

  private label(element: HTMLElement, action: Action): void {
    if (!action && element === document.activeElement) this.focus();
    element.hidden = !action;
    element.textContent = action ? action[0] : "";
  }

  private entry(mistake: Mistake, rank: number): HTMLElement {
    const [title] = mistakeWords(this.review, mistake);
    const words = el(
      "span",
      {},
      el("b", {}, title),
      " ",
      el("small", {}, moveWords(mistake.played, "played")),
    );
    const entry = button(el("span", { class: "badge", "aria-hidden": "true" }, `${rank + 1}`), () =>
      this.choose(mistake),
    );
    entry.append(words);
    return el("li", {}, entry);
  }
}

function perform(action: Action): void {
  if (action) action[1]();
}
