/** A puzzle being played, and whether it can still be won. */

import puzzles from "../../data/puzzles.json";
import { readMoves } from "../engine/moves.ts";
import type { Finding } from "../engine/solver.ts";
import type { Link } from "../engine/types.ts";
import type { Puzzle } from "../game/activity.ts";
import type { Game } from "../game/game.ts";
import type { Cancel, Coach, Listener } from "./coach.ts";

/** Easiest first. Links and progress name a puzzle by its place here, counted from 1. */
export const PUZZLES: { link: Link; solution: string }[] = puzzles;

const SECONDS = 10;

/** Returns whether there is such a puzzle. */
export function beginPuzzle(game: Game, number: number): boolean {
  const link = PUZZLES[number - 1]?.link;
  if (link) game.begin({ name: "puzzle", link, number, count: PUZZLES.length, shown: false, safe: 0 });
  return Boolean(link);
}

/** Judges the position shown. It must be called at each one, to keep track of the last that can be won. */
export function judgePuzzle(coach: Coach, puzzle: Puzzle, listener: Listener<Finding>): Cancel {
  const { game, oracle } = coach;
  const { cursor } = game.view;
  const solution = PUZZLES[puzzle.number - 1]?.solution;
  if (solution && cursor === game.span.first)
    oracle.learn(puzzle.link, { verdict: "winnable", moves: readMoves(solution) });
  game.amend(puzzle, { safe: Math.min(puzzle.safe, cursor - 1) });
  return coach.ask((signal) => oracle.find(game.position, SECONDS, signal, "one"), {
    ...listener,
    answer(finding) {
      if (finding.verdict === "winnable") game.amend(puzzle, { safe: cursor });
      listener.answer(finding);
    },
  });
}
