/** Judges a second try at a mistake, move by move. */

import type { Retry } from "../engine/solver.ts";
import type { Link } from "../engine/types.ts";
import type { Cancel, Coach, Listener } from "./coach.ts";

/**
 * The activity that is shown must have begun at `link`. The listener hears of each position until
 * a good way is found, and gets nothing at the start.
 */
export function judgeRetries(coach: Coach, link: Link, listener: Listener<Retry | undefined>): Cancel {
  const { game, solver } = coach;
  let stopAsking: Cancel | undefined;
  const stop = (): void => {
    stopListening();
    stopAsking?.();
  };
  const stopListening = coach.atEachPosition(() => {
    const moves = game.position.moves.slice(game.movesBefore);
    if (moves.length === 0) return listener.answer(undefined);
    stopAsking = coach.ask((signal) => solver.ask("judgeRetry", { link, moves }, signal), {
      ...listener,
      answer(retry) {
        if (retry.verdict === "good") stop();
        listener.answer(retry);
      },
    });
  });
  return stop;
}
