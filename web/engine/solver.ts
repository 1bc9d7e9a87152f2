/** The face of the module that hints and searches. In the page it runs in a worker. */

import type * as engine from "#wasm/engine";
import type { Link, Move, PileId } from "./types.ts";

export type { Retry, RobieReport } from "#wasm/engine";

export interface Finding {
  verdict: engine.Solution["verdict"];
  /** The rest of the win, if there is one. */
  moves: Move[];
}

/** What a move or a carried run does, as an arrow would show it. */
export interface Mark extends Pick<engine.Mark, "count" | "card" | "onto"> {
  /** One move, even if it carries a run. */
  move: Move;
  from: PileId;
  to: PileId;
}

/** One gesture of a plan. */
export interface Step extends Mark, Pick<engine.Step, "purpose"> {
  moves: Move[];
}

export interface Plan extends Pick<engine.Plan, "chance" | "clearlyWorse" | "goal"> {
  /** With the run shortcut, and without it. */
  steps: Step[];
  singleSteps: Step[];
}

export interface Advice {
  chance: number;
  /** The best first. */
  plans: Plan[];
}

export interface Mistake extends Pick<engine.Mistake, "move" | "cost"> {
  played: Mark;
  /** The shortest start of the better plan that makes its gain. */
  idea: Plan;
}

export interface Analysis extends Omit<engine.Review, "mistakes"> {
  /** The costliest first. */
  mistakes: Mistake[];
}

/** Where a game stopped being winnable, in moves played. */
export interface Hindsight extends Omit<engine.Bounds, "win" | "losingMove"> {
  losingMove: Mark | undefined;
  /** From `lastWinnable`. */
  win: Move[];
}

export interface CoachGame extends Omit<engine.CoachProgress, "moves"> {
  moves: Move[];
}

/** What is answered in one go. A new question takes a line here and one in `questions.ts`. */
export interface Questions {
  hint(link: Link): Advice;
  judgeRetry(retry: { link: Link; moves: Move[] }): engine.Retry;
  isDeadEnd(link: Link): boolean;
  blockage(link: Link): (engine.Blockage & { pile: PileId }) | undefined;
  robieReport(deal: Link): engine.RobieReport;
  robiePlayOut(link: Link): Move[];
  winnableRobieDeal(redeals: string): Link;
}

/** Which of several searches of one position this is. They divide the memory cap between them. */
export interface Share {
  index: number;
  count: number;
}

/** What takes many slices, and reports after each. All but the review see the order of the stock. */
export interface Jobs {
  search(order: { link: Link; seconds: number; share?: Share }): Finding;
  review(link: Link): Analysis;
  coachGame(deal: Link): CoachGame;
  hindsight(link: Link): Hindsight;
}

export type Argument<Name extends keyof (Questions & Jobs)> = Parameters<(Questions & Jobs)[Name]>[0];
export type Answer<Name extends keyof (Questions & Jobs)> = ReturnType<(Questions & Jobs)[Name]>;

export type Cores = "one" | "spare";

/** A cancelled request is rejected. */
export interface Solver {
  ask<Name extends keyof Questions>(
    question: Name,
    argument: Argument<Name>,
    signal: AbortSignal,
  ): Promise<Answer<Name>>;
  run<Name extends keyof Jobs>(
    job: Name,
    argument: Argument<Name>,
    signal: AbortSignal,
    onProgress?: (soFar: Answer<Name>) => void,
  ): Promise<Answer<Name>>;
  /** This sees the order of the stock. */
  search(link: Link, seconds: number, signal: AbortSignal, cores?: Cores): Promise<Finding>;
}
