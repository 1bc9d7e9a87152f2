/** What the engine module can be asked. */

import * as engine from "#wasm/engine";
import type { Line, Link } from "./types.ts";

const SLICE_SECONDS = 0.025;
/** For all the shares of a search together. */
const SEARCH_BYTES = 160 * 2 ** 20;
const SLICE_POSITIONS = 25_000;
/** For each of the dozen or so places that hindsight tries: about a second's search. */
const HINDSIGHT_POSITIONS = 1_500_000;

/** These are answered in one go. */
export const questions = {
  hint: engine.hint,
  judgeRetry: ({ link, moves }: { link: Link; moves: Line }) => engine.judgeRetry(link, moves),
  isDeadEnd: engine.isDeadEnd,
  blockage: engine.blockage,
  robieReport: engine.robieReport,
  robiePlayOut: engine.robiePlayOut,
  winnableRobieDeal: engine.winnableRobieDeal,
};

export interface Job<Known = { done: boolean }> {
  /** Does a slice of the work, and gives all that is known so far. */
  advance(): Known;
  free(): void;
}

/** These take many slices, and report after each. All but the review see the order of the stock. */
export const jobs = {
  review: (link: Link) => new engine.Reviewer(link),
  coachGame: (deal: Link) => new engine.CoachGame(deal),

  hindsight(link: Link): Job<engine.Bounds> {
    const search = new engine.Hindsight(link, HINDSIGHT_POSITIONS);
    return { advance: () => search.advance(SLICE_POSITIONS), free: () => search.free() };
  },

  /** `share` says which of several searches of one position this is. */
  search(order: { link: Link; seconds: number; share?: { index: number; count: number } }) {
    const { index = 0, count = 1 } = order.share ?? {};
    const solver = engine.Solver.share(order.link, index, count, Math.floor(SEARCH_BYTES / count));
    let secondsLeft = order.seconds;
    const advance = (): engine.Solution => {
      const started = performance.now();
      const solution = solver.advanceFor(Math.min(SLICE_SECONDS, secondsLeft));
      secondsLeft -= (performance.now() - started) / 1000;
      return { ...solution, done: solution.done || secondsLeft <= 0 };
    };
    return { advance, free: () => solver.free() };
  },
};
