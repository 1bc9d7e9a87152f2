/** What the solver finds in a game under review. It works on until the review ends, through any practice. */

import { shiftsOf } from "../engine/lines.ts";
import { linkWith } from "../engine/links.ts";
import { linkAfter } from "../engine/reader.ts";
import type { Analysis, CoachGame, Hindsight } from "../engine/solver.ts";
import { withTable } from "../engine/table.ts";
import type { Shift, View } from "../engine/types.ts";
import type { Review } from "../game/activity.ts";
import { noteReview } from "../game/progress.ts";
import type { Records } from "../storage/records.ts";
import { type Cancel, type Coach, pursue, type Question } from "./coach.ts";

export class Findings {
  readonly shifts: Shift[];
  /** Where the game stands. */
  readonly end: View;
  /** The coach cannot play a stock whose order nobody knew at the start. */
  readonly hasCoach: boolean;
  analysis: Analysis | undefined;
  /** Whole, once it is here. */
  coachGame: CoachGame | undefined;
  /** Whether the coach's game, and so its result, would tell of cards that the player has not drawn. */
  coachPeeks: boolean;
  hindsight: Hindsight | undefined;
  /** Is called when more of any of these has arrived. */
  onNews: (() => void) | undefined;

  private readonly cancels: Cancel[] = [];
  private peeking = false;

  /** `unavailable` is called if the solver fails. */
  constructor(
    private readonly coach: Coach,
    private readonly records: Records,
    readonly review: Review,
    private readonly unavailable: () => void,
  ) {
    const { game } = coach;
    this.shifts = shiftsOf(review.link);
    this.end = withTable(review.link, ({ view }) => view);
    this.hasCoach = withTable(this.end.deal.link, ({ view }) => !view.stockUnknown);
    this.coachPeeks = this.end.stock > 0 && this.shifts.every(({ move }) => move !== "r");
    this.cancels.push(
      game.onChange(() => {
        if (game.activities[0]?.activity !== review) for (const cancel of this.cancels) cancel();
      }),
    );
    this.analyse();
  }

  /** Starts hindsight, which sees the hidden cards. */
  peek(): void {
    if (this.peeking) return;
    const learn = (hindsight: Hindsight): void => this.learnHindsight(hindsight);
    this.peeking = true;
    this.work((signal) => this.coach.solver.run("hindsight", this.review.link, signal, learn), learn);
  }

  /** Replays the coach's game, which shows what to play. */
  watchCoach(): void {
    const { game } = this.coach;
    if (!this.coachGame) return;
    if (this.coachPeeks) game.noteHelp();
    this.coachPeeks = false;
    game.noteHint();
    const link = linkWith(this.end.deal.link, this.coachGame.moves);
    game.begin({ name: "replay", of: "coach", link, first: 0 });
  }

  private analyse(): void {
    const { game, solver } = this.coach;
    const learn = (analysis: Analysis): void => {
      this.analysis = analysis;
      this.onNews?.();
    };
    const learnCoach = (coachGame: CoachGame): void => {
      this.coachGame = coachGame;
      this.onNews?.();
    };
    const finish = (analysis: Analysis): void => {
      noteReview(game, this.records, this.review.link, analysis);
      if (this.hasCoach)
        this.work((signal) => solver.run("coachGame", this.end.deal.link, signal), learnCoach);
      learn(analysis);
    };
    this.work((signal) => solver.run("review", this.review.link, signal, learn), finish);
  }

  private work<Answer>(question: Question<Answer>, answer: (answer: Answer) => void): void {
    this.cancels.push(pursue(question, { answer, unavailable: this.unavailable }));
  }

  private learnHindsight(hindsight: Hindsight): void {
    const { game, oracle } = this.coach;
    const { link } = this.review;
    const { lastWinnable, firstLost, win, done } = hindsight;
    const newWin = lastWinnable !== undefined && lastWinnable !== this.hindsight?.lastWinnable;
    const newLoss = firstLost !== undefined && firstLost !== this.hindsight?.firstLost;
    if (newWin) oracle.learn(linkAfter(link, lastWinnable), { verdict: "winnable", moves: win });
    if (newLoss) oracle.learn(linkAfter(link, firstLost), { verdict: "unwinnable", moves: [] });
    if (newWin || newLoss) game.noteHelp();
    else if (!done) return;
    this.hindsight = hindsight;
    this.onNews?.();
  }
}
