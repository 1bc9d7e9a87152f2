/** A puzzle being played, and whether it can still be won. */

import { readMoves } from "../engine/moves.ts";
import type { Finding } from "../engine/solver.ts";
import type { Puzzle } from "../game/activity.ts";
import type { Cancel, Coach, Listener } from "./coach.ts";

const SECONDS = 10;

/** Judges the position shown. It must be called at each one, to keep track of the last that can be won. */
export function judgePuzzle(coach: Coach, puzzle: Puzzle, listener: Listener<Finding>): Cancel {
  const { game, oracle } = coach;
  const { cursor } = game.view;
  if (cursor === game.span.first)
    oracle.learn(puzzle.link, { verdict: "winnable", moves: readMoves(puzzle.solution) });
  game.amend(puzzle, { safe: Math.min(puzzle.safe, cursor - 1) });
  return coach.ask((signal) => oracle.find(game.position, SECONDS, signal, "one"), {
    ...listener,
    answer(finding) {
      if (finding.verdict === "winnable") game.amend(puzzle, { safe: cursor });
      listener.answer(finding);
    },
  });
}
