/** The face of the module that hints and searches. In the page it runs in a worker. */

import type * as engine from "#wasm/engine";
import type { Link, Move, PileId } from "./types.ts";

export type { RobieReport } from "#wasm/engine";

export interface Finding {
  verdict: engine.Solution["verdict"];
  /** The rest of the win, if there is one. */
  moves: Move[];
}

/** One gesture of a plan. */
export interface Step extends Pick<engine.Step, "count" | "card" | "onto" | "purpose"> {
  moves: Move[];
  /** The step as one move, even if it carries a run. */
  move: Move;
  from: PileId;
  to: PileId;
}

export interface Plan extends Pick<engine.Plan, "chance" | "clearlyWorse"> {
  /** With the run shortcut, and without it. */
  steps: Step[];
  singleSteps: Step[];
}

export interface Advice {
  chance: number;
  /** The best first. */
  plans: Plan[];
}

/** The questions that are answered in one go. Each takes one string. */
export interface Answers {
  hint: Advice;
  isDeadEnd: boolean;
  robieReport: engine.RobieReport;
  robiePlayOut: Move[];
  winnableRobieDeal: Link;
}

/** A cancelled request is rejected. */
export interface Solver {
  ask<Question extends keyof Answers>(
    question: Question,
    argument: string,
    signal: AbortSignal,
  ): Promise<Answers[Question]>;
  /** This sees the order of the stock. */
  search(link: Link, seconds: number, signal: AbortSignal): Promise<Finding>;
}
