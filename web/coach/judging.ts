/** Judges the player's own moves, in a puzzle or in a second try at a mistake. */

import { linkWith, withoutFirst } from "../engine/lines.ts";
import type { Finding, Retry } from "../engine/solver.ts";
import type { Link } from "../engine/types.ts";
import type { Puzzle } from "../game/activity.ts";
import type { Cancel, Coach, Effort, Listener } from "./coach.ts";

const PUZZLE: Effort = { seconds: 10 };

/** Judges the position shown. It must be called at each one, to keep track of the last that can be won. */
export function judgePuzzle(coach: Coach, puzzle: Puzzle, listener: Listener<Finding>): Cancel {
  const { game, verdicts } = coach;
  const { cursor } = game.view;
  if (cursor === game.span.first) verdicts.addWin(linkWith(puzzle.link, puzzle.solution));
  game.amend(puzzle, { safe: Math.min(puzzle.safe, cursor - 1) });
  return coach.search(PUZZLE, {
    ...listener,
    answer(finding) {
      if (finding.verdict === "winnable") game.amend(puzzle, { safe: cursor });
      listener.answer(finding);
    },
  });
}

/**
 * The activity that is shown must have begun at `link`. The listener hears of each position until
 * a good way is found, and gets nothing at the start.
 */
export function judgeRetries(coach: Coach, link: Link, listener: Listener<Retry | undefined>): Cancel {
  const { game } = coach;
  let stopAsking: Cancel | undefined;
  const stop = (): void => {
    stopListening();
    stopAsking?.();
  };
  const answer = (retry: Retry): void => {
    if (retry.verdict === "good") stop();
    listener.answer(retry);
  };
  const stopListening = coach.atEachPosition(() => {
    const moves = withoutFirst(game.movesBefore, game.position.moves);
    if (moves) stopAsking = coach.ask("judgeRetry", { link, moves }, { ...listener, answer });
    else listener.answer(undefined);
  });
  return stop;
}
