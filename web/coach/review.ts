/** What the solver finds in a game under review. It works on until the review ends, through any practice. */

import { markOf } from "../engine/lines.ts";
import { linkWith } from "../engine/links.ts";
import type { Analysis, Hindsight, Mark } from "../engine/solver.ts";
import { withTable } from "../engine/table.ts";
import type { Link, Move } from "../engine/types.ts";
import type { Review } from "../game/activity.ts";
import { noteReview } from "../game/progress.ts";
import type { Records } from "../storage/records.ts";
import { type Cancel, type Coach, pursue, type Question } from "./coach.ts";

/** "over" is lost, at a dead end or given up. */
export type Standing = "won" | "over" | "underWay";

export class Findings {
  readonly moves: Move[];
  /** Whether the order of the stock is still unknown at the end, so that hindsight has nothing to go on. */
  readonly stockUnknown: boolean;
  analysis: Analysis | undefined;
  hindsight: Hindsight | undefined;
  /** A dead end or a game given up takes a moment to recognise, which is before any analysis arrives. */
  standing: Standing;
  /** Is called when more of the analysis or of hindsight has arrived. */
  onNews: (() => void) | undefined;

  private readonly cancels: Cancel[] = [];

  /** `unavailable` is called if the solver fails. */
  constructor(
    private readonly coach: Coach,
    private readonly records: Records,
    readonly review: Review,
    private readonly unavailable: () => void,
  ) {
    const { game } = coach;
    const { moves, view } = withTable(review.link, ({ moves, view }) => ({ moves, view }));
    this.stockUnknown = view.stockUnknown;
    this.moves = moves;
    this.standing = ({ playing: "underWay", won: "won", lost: "over" } as const)[view.status];
    this.cancels.push(
      game.onChange(() => {
        if (game.activities[0]?.activity !== review) for (const cancel of this.cancels) cancel();
      }),
    );
    this.analyse();
  }

  /** Starts hindsight, which sees the hidden cards. */
  peek(): void {
    if (this.hindsight) return;
    const learn = (hindsight: Hindsight): void => this.learnHindsight(hindsight);
    this.hindsight = { done: false, lastWinnable: undefined, firstLost: undefined, win: [] };
    this.work((signal) => this.coach.solver.run("hindsight", this.review.link, signal, learn), learn);
  }

  /** The move that is proved to have lost the game, if it was made from the position shown. */
  get losingMove(): Mark | undefined {
    const { position, view } = this.coach.game;
    const move = this.moves[view.moves];
    const proved = this.hindsight?.lastWinnable === view.moves && this.hindsight.firstLost === view.moves + 1;
    return proved && move ? markOf(position.link, move) : undefined;
  }

  private linkAfter(moves: number): Link {
    return linkWith(this.coach.game.view.deal.link, this.moves.slice(0, moves));
  }

  private analyse(): void {
    const learn = (analysis: Analysis): void => {
      this.analysis = analysis;
      if (analysis.done) noteReview(this.coach.game, this.records, analysis.cost);
      this.onNews?.();
    };
    this.work(async (signal) => {
      if (this.standing === "underWay" && (await this.isOver(signal))) this.standing = "over";
      return this.coach.solver.run("review", this.review.link, signal, learn);
    }, learn);
  }

  private work<Answer>(question: Question<Answer>, answer: (answer: Answer) => void): void {
    this.cancels.push(pursue(question, { answer, unavailable: this.unavailable }));
  }

  /** A game is over too if it was left for another try, given up and not touched since, or is at a dead end. */
  private async isOver(signal: AbortSignal): Promise<boolean> {
    const { game, solver } = this.coach;
    const { deal, kind, playedAt } = game.save;
    if (this.review.link !== game.ownLink) return true;
    const results = kind === "position" ? [] : await this.records.results(deal.game);
    const own = results.find((result) => result.deal.link === deal.link && result.kind !== "position");
    return (own?.lostAt ?? -1) >= playedAt || solver.ask("isDeadEnd", this.review.link, signal);
  }

  private learnHindsight(hindsight: Hindsight): void {
    const { game, oracle } = this.coach;
    const { lastWinnable, firstLost, win, done } = hindsight;
    const newWin = lastWinnable !== undefined && lastWinnable !== this.hindsight?.lastWinnable;
    const newLoss = firstLost !== undefined && firstLost !== this.hindsight?.firstLost;
    if (newWin) oracle.learn(this.linkAfter(lastWinnable), { verdict: "winnable", moves: win });
    if (newLoss) oracle.learn(this.linkAfter(firstLost), { verdict: "unwinnable", moves: [] });
    if (newWin || newLoss) game.noteHelp();
    else if (!done) return;
    this.hindsight = hindsight;
    this.onNews?.();
  }
}
