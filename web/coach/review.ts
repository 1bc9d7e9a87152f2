/** What the solver finds in a game under review. It works on until the review ends, through any practice. */

import { linkWith, shiftsOf } from "../engine/lines.ts";
import { linkAfter } from "../engine/reader.ts";
import type { Analysis, Answer, Argument, Bounds, CoachProgress, Task } from "../engine/solver.ts";
import { viewOf } from "../engine/table.ts";
import type { Shift, View } from "../engine/types.ts";
import type { Review } from "../game/activity.ts";
import { noteReview } from "../game/reviews.ts";
import { type Cancel, type Coach, pursue } from "./coach.ts";

export class Findings {
  readonly shifts: Shift[];
  /** Where the game stands. */
  readonly end: View;
  /** The coach cannot play a stock whose order nobody knew at the start. */
  readonly hasCoach: boolean;
  analysis: Analysis | undefined;
  /** Whole, once it is here. */
  coachGame: CoachProgress | undefined;
  /** Whether the coach's game, and so its result, would tell of cards that the player has not drawn. */
  coachPeeks: boolean;
  hindsight: Bounds | undefined;
  /** Is called when more of any of these has arrived. */
  onNews?: () => void;

  private readonly cancels: Cancel[] = [];
  private peeking = false;

  /** `unavailable` is called if the solver fails. */
  constructor(
    private readonly coach: Coach,
    readonly review: Review,
    private readonly unavailable: () => void,
  ) {
    const { game } = coach;
    this.shifts = shiftsOf(review.link);
    this.end = viewOf(review.link);
    this.hasCoach = !viewOf(this.end.deal.link).stockUnknown;
    this.coachPeeks = this.end.stock > 0 && this.shifts.every(({ move }) => move !== "r");
    this.cancels.push(
      game.onChange(() => {
        if (game.activities[0]?.activity !== review) for (const cancel of this.cancels) cancel();
      }),
    );
    this.work("review", review.link, (analysis) => this.learnAnalysis(analysis));
  }

  /** Starts hindsight, which sees the hidden cards. */
  peek(): void {
    if (!this.peeking) this.work("hindsight", this.review.link, (bounds) => this.learnHindsight(bounds));
    this.peeking = true;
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

  /** `learn` is told all that is known after each slice. */
  private work<Job extends Task>(job: Job, link: Argument<Job>, learn: (known: Answer<Job>) => void): void {
    const listener = { answer: learn, unavailable: this.unavailable };
    this.cancels.push(pursue((signal) => this.coach.solver.ask(job, link, signal, learn), listener));
  }

  private learnAnalysis(analysis: Analysis): void {
    if (analysis.done) noteReview(this.coach.game, this.review.link, analysis);
    if (analysis.done && this.hasCoach)
      this.work("coachGame", this.end.deal.link, (game) => this.learnCoachGame(game));
    this.analysis = analysis;
    this.onNews?.();
  }

  private learnCoachGame(game: CoachProgress): void {
    if (!game.done) return;
    this.coachGame = game;
    this.onNews?.();
  }

  private learnHindsight(hindsight: Bounds): void {
    const { game, verdicts } = this.coach;
    const { link } = this.review;
    const { lastWinnable, firstLost, win, done } = hindsight;
    const newWin = lastWinnable !== undefined && lastWinnable !== this.hindsight?.lastWinnable;
    const newLoss = firstLost !== undefined && firstLost !== this.hindsight?.firstLost;
    if (newWin) verdicts.addWin(linkWith(linkAfter(link, lastWinnable), win));
    if (newLoss) verdicts.addLoss(linkAfter(link, firstLost));
    if (newWin || newLoss) game.noteHelp();
    else if (!done) return;
    this.hindsight = hindsight;
    this.onNews?.();
  }
}
