/** The messages between the page and the solver's worker. */

import type { Answers, Finding } from "./solver.ts";

export type Request =
  | { type: "ask"; id: number; question: keyof Answers; argument: string }
  | { type: "search"; id: number; link: string; seconds: number }
  | { type: "cancel"; id: number }
  | { type: "rest"; resting: boolean };

export type Reply =
  | { type: "answer"; id: number; answer: Answers[keyof Answers] | Finding }
  | { type: "failed"; error: string }
  /** Sent while loading and after each slice of a search, so that the page can tell a busy worker from a dead one. */
  | { type: "working"; peakBytes: number };
