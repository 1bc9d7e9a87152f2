/** The review's main screen: the graph, under the summary, a mistake or hindsight. */

import "../../../styles/review.css";
import type { Coach } from "../../../coach/coach.ts";
import { Findings } from "../../../coach/review.ts";
import type { Mistake } from "../../../engine/solver.ts";
import type { Review } from "../../../game/activity.ts";
import type { Game } from "../../../game/game.ts";
import type { Records } from "../../../storage/records.ts";
import { closeButton } from "../../parts/buttons.ts";
import { button, el, fill, PRIMARY } from "../../parts/dom.ts";
import type { Screen } from "../../screen.ts";
import { announce } from "../../table/notice.ts";
import type { Panel } from "../../table/panel.ts";
import { t } from "../../words/catalogue.ts";
import { moveWords } from "../step-words.ts";
import { apologise } from "../unavailable.ts";
import { Graph } from "./graph.ts";
import { hindsightWords, mistakeWords, summaryWords, type Words } from "./review-words.ts";

type Action = [label: string, act: () => void] | false | undefined;

interface Card {
  words: Words;
  main: Action;
  other: Action;
}

/** The screen comes and goes with each practice, and what has been found stays. */
const found = new WeakMap<Review, Findings>();

export function reviewScreen(coach: Coach, records: Records, panel: Panel, review: Review): Screen {
  const { game } = coach;
  const unavailable = (): void => {
    game.resume();
    apologise(panel, () => game.begin({ ...review }));
  };
  const findings = found.get(review) ?? new Findings(coach, records, review, unavailable);
  found.set(review, findings);
  return new Overview(game, findings, panel);
}

class Overview implements Screen {
  private card: Card | undefined;
  private readonly title = el("span");
  private readonly text = el("span");
  private readonly list = el("ol", { class: "mistakes", "aria-label": t("review.mistakes") });
  private readonly main = button("", () => perform(this.card?.main), PRIMARY);
  private readonly other = button("", () => perform(this.card?.other));
  private readonly graph: Graph;
  private readonly stopListening: () => void;

  constructor(
    private readonly game: Game,
    private readonly findings: Findings,
    panel: Panel,
  ) {
    this.graph = new Graph(findings.moves.length, {
      seek: (moves) => game.seek(moves),
      choose: (mistake) => this.choose(mistake),
    });
    this.stopListening = game.onChange(() => this.follow());
    findings.onNews = () => this.learn();
    this.learn();
    const close = (): void => game.leave();
    const note = el("p", { class: "fine-print" }, t("review.note"));
    panel.set("activity", {
      name: "review",
      title: this.title,
      text: this.text,
      extra: el("div", { class: "findings" }, this.graph.element, this.list, note),
      actions: [this.main, this.other, closeButton(close)],
      keys: { Escape: close, ArrowLeft: () => game.undo(), ArrowRight: () => game.redo() },
    });
    this.graph.focus();
  }

  close(): void {
    this.stopListening();
    this.findings.onNews = undefined;
  }

  /** A touch on the cards, or on Hint, means that the player wants to try something. */
  touch(): void {
    const { game, mistake } = this;
    if (game.view.status === "playing")
      game.begin({ name: "practice", link: game.position.link, stage: mistake ? "retry" : "free", mistake });
  }

  hint(): boolean {
    this.touch();
    return false;
  }

  private get page(): Review["page"] {
    return this.findings.review.page;
  }

  /** The mistake that was made from the position shown. */
  private get mistake(): Mistake | undefined {
    return this.mistakes.find(({ move }) => move === this.game.view.moves + 1);
  }

  private turnTo(page: Review["page"]): void {
    const { game, findings } = this;
    game.amend(findings.review, { page });
    if (page === "summary" && this.mistake) game.seek(findings.moves.length);
    this.learn();
  }

  /** Takes in what has been found. */
  private learn(): void {
    if (this.page === "hindsight") this.findings.peek();
    const { analysis, hindsight } = this.findings;
    this.graph.draw(analysis, hindsight);
    if (this.list.childElementCount !== this.mistakes.length)
      fill(this.list, ...this.mistakes.map((mistake, rank) => this.entry(mistake, rank)));
    if (this.page === "hindsight" && hindsight?.done && hindsight.lastWinnable !== undefined)
      this.game.seek(hindsight.lastWinnable);
    this.follow();
  }

  /** Takes in the position shown. */
  private follow(): void {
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
    this.game.mark("activity", this.page === "hindsight" ? this.findings.losingMove : mistake?.played);
    this.list.querySelectorAll("button").forEach((entry, rank) => {
      entry.setAttribute("aria-current", String(this.page === "summary" && this.mistakes[rank] === mistake));
    });
  }

  private get mistakes(): Mistake[] {
    const { analysis } = this.findings;
    return analysis?.done ? analysis.mistakes : [];
  }

  private choose({ move }: Mistake): void {
    this.game.amend(this.findings.review, { page: "summary" });
    this.game.seek(move - 1);
    this.follow();
  }

  private cardFor(mistake: Mistake | undefined): Card {
    const { game, findings, mistakes } = this;
    const toSummary: Action = [t("review.summary"), () => this.turnTo("summary")];
    if (this.page === "hindsight" && findings.hindsight) {
      const { done, lastWinnable: move } = findings.hindsight;
      const playOn = (from: number): void => {
        game.seek(from);
        game.playOn();
      };
      return {
        words: hindsightWords(findings, findings.hindsight),
        main: done && move !== undefined && [t("hindsight.playOn", { move }), () => playOn(move)],
        other: toSummary,
      };
    }
    const next = mistakes[mistake ? mistakes.indexOf(mistake) + 1 : 0];
    if (mistake)
      return {
        words: mistakeWords(findings, mistake),
        main: [t("retry.again"), () => this.touch()],
        other: next ? [t("review.next"), () => this.choose(next)] : toSummary,
      };
    return {
      words: summaryWords(findings),
      main: next && [t("review.biggest", { count: mistakes.length }), () => this.choose(next)],
      other: findings.standing !== "won" &&
        !findings.stockUnknown && [t("coach.hindsight"), () => this.turnTo("hindsight")],
    };
  }

  private label(element: HTMLElement, action: Action): void {
    if (!action && element === document.activeElement) this.graph.focus();
    element.hidden = !action;
    element.textContent = action ? action[0] : "";
  }

  private entry(mistake: Mistake, rank: number): HTMLElement {
    const [title] = mistakeWords(this.findings, mistake);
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
