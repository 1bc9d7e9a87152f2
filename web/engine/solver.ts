/** The face of the module that hints and searches, and the messages to and from the worker that it runs in. */

import type { Solution } from "#wasm/engine";
import type { Job, jobs, questions } from "./tasks.ts";
import type { Link } from "./types.ts";

export type {
  Bounds,
  CoachProgress,
  Mark,
  Mistake,
  Plan,
  Retry,
  Review as Analysis,
  RobieReport,
  Step,
} from "#wasm/engine";

/** A verdict, and the rest of the win if there is one. */
export type Finding = Pick<Solution, "verdict" | "moves">;

type Tasks = typeof questions & typeof jobs;
export type Task = keyof Tasks;
export type Argument<Name extends Task> = Parameters<Tasks[Name]>[0];
export type Answer<Name extends Task> =
  ReturnType<Tasks[Name]> extends Job<infer Known> ? Known : ReturnType<Tasks[Name]>;

export type Cores = "one" | "spare";

/** A cancelled request is rejected. */
export interface Solver {
  /** Any job that was asked for earlier waits until this is over. */
  ask<Name extends Task>(
    task: Name,
    argument: Argument<Name>,
    signal: AbortSignal,
    onProgress?: (soFar: Answer<Name>) => void,
  ): Promise<Answer<Name>>;
  /** This sees the order of the stock. */
  search(link: Link, seconds: number, signal: AbortSignal, cores?: Cores): Promise<Finding>;
}

export type Order = ({ question: keyof typeof questions } | { job: keyof typeof jobs }) & {
  argument: unknown;
};

export type Request =
  | { type: "start"; id: number; task: Order }
  | { type: "cancel"; id: number }
  | { type: "rest"; resting: boolean };

/** Each is a sign of life, by which the page tells a busy worker from a dead one. */
export type Reply =
  | { type: "downloading" }
  | { type: "slice"; id: number; answer: unknown; done: boolean; memoryBytes: number }
  | { type: "failed"; error: string };
