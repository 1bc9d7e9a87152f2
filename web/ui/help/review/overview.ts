/** The review's main screen: the graph, under the summary, a move, a mistake or hindsight. */

import "../../../styles/review.css";
import type { Cancel, Coach } from "../../../coach/coach.ts";
import { Findings } from "../../../coach/review.ts";
import type { Mark, Mistake } from "../../../engine/solver.ts";
import type { Review } from "../../../game/activity.ts";
import type { Game } from "../../../game/game.ts";
import { div } from "../../parts/blocks.ts";
import { button, el, fill, PRIMARY, setAvailable } from "../../parts/dom.ts";
import { announce } from "../../table/notice.ts";
import { panel, type Screen } from "../../table/panel.ts";
import { t } from "../../words/catalogue.ts";
import { moveWords } from "../../words/sentences.ts";
import { apologise } from "../unavailable.ts";
import { Graph } from "./graph.ts";
import { hindsightWords, mistakeWords, playedWords, summaryWords, type Words } from "./review-words.ts";

/** With nothing to do, it is shown as not yet available. */
type Action = [label: string, act: (() => void) | undefined] | false | undefined;

interface Card {
  words: Words;
  /** The main one first. */
  actions: Action[];
}

/** The screen comes and goes with each practice, and what has been found stays. */
const found = new WeakMap<Review, Findings>();

export function reviewScreen(coach: Coach, review: Review): Screen {
  const { game } = coach;
  const unavailable = (): void => {
    game.resume();
    apologise(() => game.begin({ ...review }));
  };
  const findings = found.get(review) ?? new Findings(coach, review, unavailable);
  found.set(review, findings);
  return new Overview(game, findings);
}

class Overview implements Screen {
  private card: Card | undefined;
  private readonly title = el("span");
  private readonly text = el("span");
  private readonly list = el("ol", { class: "mistakes", "aria-label": t("review.mistakes") });
  private readonly buttons = [0, 1, 2].map((place) => this.button(place));
  /** The buttons are replaced within it, also while the panel is covered. */
  private readonly row = div("ways", ...this.buttons);
  private readonly graph: Graph;
  readonly stops: Cancel[];

  constructor(
    private readonly game: Game,
    private readonly findings: Findings,
  ) {
    this.graph = new Graph(findings.shifts.length, (moves) => game.seek(moves), this.choose);
    const turn = (): void => {
      if (this.page !== "hindsight") game.amend(findings.review, { page: "move" });
      this.follow();
    };
    findings.onNews = () => this.learn();
    this.stops = [game.onChange(turn), () => delete findings.onNews];
    this.learn();
    const note = el("p", { class: "fine-print" }, t("review.note"));
    panel.set("activity", {
      name: "review",
      title: this.title,
      text: this.text,
      extra: div("findings", this.graph.element, this.list, note),
      actions: [this.row],
      exit: () => game.leave(),
      keys: { ArrowLeft: () => game.undo(), ArrowRight: () => game.redo() },
    });
    this.graph.focus();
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

  private turnTo(page: Review["page"], moves = this.findings.shifts.length): void {
    this.game.seek(moves);
    this.game.amend(this.findings.review, { page });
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
    const mistake = this.page === "mistake" ? this.mistake : undefined;
    const card = this.cardFor(this.page);
    const [title, text] = card.words;
    const isNews = title !== this.title.textContent;
    this.card = card;
    this.title.textContent = title;
    this.text.textContent = text;
    if (isNews) announce(`${title} ${text}`);
    this.label(card.actions);
    this.graph.point(this.game.view.moves);
    this.game.mark("activity", this.losingMove ?? mistake?.played);
    this.list.querySelectorAll("button").forEach((entry, rank) => {
      entry.setAttribute("aria-current", String(this.mistakes[rank] === mistake));
    });
  }

  private get mistakes(): Mistake[] {
    const { analysis } = this.findings;
    return analysis?.done ? analysis.mistakes : [];
  }

  /** The move that is proved to have lost the game, if it was made from the position shown. */
  private get losingMove(): Mark | undefined {
    const { lastWinnable, losingMove } = this.findings.hindsight ?? {};
    return this.page === "hindsight" && lastWinnable === this.game.view.moves ? losingMove : undefined;
  }

  private readonly choose = ({ move }: Mistake): void => this.turnTo("mistake", move - 1);

  private cardFor(page: Review["page"]): Card {
    const { game, findings, mistake, mistakes } = this;
    const toSummary: Action = [t("review.summary"), () => this.turnTo("summary")];
    if (page === "hindsight") return { words: hindsightWords(findings), actions: [this.playOn(), toSummary] };
    if (page === "mistake" && mistake) {
      const next = mistakes[mistakes.indexOf(mistake) + 1];
      const toNext: Action = next && [t("review.next"), () => this.choose(next)];
      const retry: Action = [t("retry.again"), () => this.touch()];
      return { words: mistakeWords(mistake), actions: [retry, toNext ?? toSummary] };
    }
    const [first, count] = [mistakes[0], mistakes.length];
    const toFirst: Action = first && [t("review.biggest", { count }), () => this.choose(first)];
    if (page === "move")
      return { words: playedWords(findings, game.view.moves), actions: [toFirst, toSummary] };
    const { hasCoach, coachGame, coachPeeks, end } = findings;
    const watch: Action = [
      labelled(t("review.watch"), coachPeeks),
      coachGame && (() => findings.watchCoach()),
    ];
    const peek: Action = [labelled(t("coach.hindsight"), true), () => this.turnTo("hindsight")];
    const canPeek = end.status !== "won" && !end.stockUnknown;
    return { words: summaryWords(findings), actions: [toFirst, hasCoach && watch, canPeek && peek] };
  }

  private playOn(): Action {
    const { game } = this;
    const { done, conclusion, lastWinnable: move } = this.findings.hindsight ?? {};
    if (!done || move === undefined) return undefined;
    if (conclusion === "stillWinnable") return [t("retry.playOn"), () => game.leave()];
    const playOn = (): void => {
      game.seek(move);
      game.playOn();
    };
    return [t("hindsight.playOn", { move }), playOn];
  }

  /** A new label gets a new button, so that a second press, by finger or by key, does not fall through to it. */
  private label(actions: Action[]): void {
    this.buttons.forEach((old, place) => {
      const [label = "", act] = actions[place] || [];
      const shown = label === old.textContent ? old : this.button(place, label);
      setAvailable(shown, Boolean(act));
      if (shown === old) return;
      if (old === document.activeElement) this.graph.focus();
      old.replaceWith(shown);
      this.buttons[place] = shown;
    });
  }

  private button(place: number, label = ""): HTMLElement {
    const element = button(label, () => (this.card?.actions[place] || [])[1]?.(), place === 0 ? PRIMARY : {});
    element.hidden = !label;
    return element;
  }

  private entry(mistake: Mistake, rank: number): HTMLElement {
    const [title] = mistakeWords(mistake);
    const badge = el("span", { class: "badge", "aria-hidden": "true" }, `${rank + 1}`);
    const words = [el("b", {}, title), " ", el("small", {}, moveWords(mistake.played, "played"))];
    const entry = button([badge, el("span", {}, ...words)], () => this.choose(mistake));
    return el("li", {}, entry);
  }
}

function labelled(label: string, peeks: boolean): string {
  return peeks ? t("review.peeks", { label }) : label;
}
