/** The messages between the page and the solver's worker. */

import type { Jobs, Questions } from "./solver.ts";

export type Task = ({ question: keyof Questions } | { job: keyof Jobs }) & { argument: unknown };

export type Request =
  | { type: "start"; id: number; task: Task }
  | { type: "cancel"; id: number }
  | { type: "rest"; resting: boolean };

/** Each is a sign of life, by which the page tells a busy worker from a dead one. */
export type Reply =
  | { type: "downloading" }
  | { type: "slice"; id: number; answer: unknown; done: boolean; memoryBytes: number }
  | { type: "failed"; error: string };
