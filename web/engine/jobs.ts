/** What the engine module works out a slice at a time, with moves as values. */

import * as engine from "#wasm/engine";
import { readMoves } from "./moves.ts";
import { planOf } from "./questions.ts";
import type { Answer, Argument, Finding, Jobs, Mark } from "./solver.ts";

const SLICE_SECONDS = 0.025;
/** For all the shares of a search together. */
const SEARCH_BYTES = 160 * 2 ** 20;
const SLICE_POSITIONS = 25_000;
/** For each of the dozen or so places that hindsight tries: about a second's search. */
const HINDSIGHT_POSITIONS = 1_500_000;

export interface Job<Result> {
  /** Does a slice of the work, and gives all that is known so far. */
  advance(): { answer: Result; done: boolean };
  free(): void;
}

export const jobs: { [Name in keyof Jobs]: (argument: Argument<Name>) => Job<Answer<Name>> } = {
  search({ link, seconds, share: { index, count } = { index: 0, count: 1 } }) {
    const solver = engine.Solver.share(link, index, count, Math.floor(SEARCH_BYTES / count));
    let secondsLeft = seconds;
    return {
      advance() {
        const started = performance.now();
        const solution = solver.advanceFor(Math.min(SLICE_SECONDS, secondsLeft));
        secondsLeft -= (performance.now() - started) / 1000;
        return { answer: findingOf(solution), done: solution.done || secondsLeft <= 0 };
      },
      free: () => solver.free(),
    };
  },

  review(link) {
    const reviewer = new engine.Reviewer(link);
    return {
      advance() {
        const review = reviewer.advance();
        const mistakes = review.mistakes.map(({ move, cost, played, idea }) => ({
          move,
          cost,
          played: played as Mark,
          idea: planOf(idea),
        }));
        return { answer: { ...review, mistakes }, done: review.done };
      },
      free: () => reviewer.free(),
    };
  },

  coachGame(deal) {
    const game = new engine.CoachGame(deal);
    return {
      advance() {
        const progress = game.advance();
        return { answer: { ...progress, moves: readMoves(progress.moves) }, done: progress.done };
      },
      free: () => game.free(),
    };
  },

  hindsight(link) {
    const search = new engine.Hindsight(link, HINDSIGHT_POSITIONS);
    return {
      advance() {
        const bounds = search.advance(SLICE_POSITIONS);
        const losingMove = bounds.losingMove as Mark | undefined;
        return { answer: { ...bounds, losingMove, win: readMoves(bounds.win) }, done: bounds.done };
      },
      free: () => search.free(),
    };
  },
};

export function findingOf({ verdict, moves }: engine.Solution): Finding {
  return { verdict, moves: readMoves(moves) };
}
