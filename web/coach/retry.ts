/** Judges a second try at a mistake, move by move. */

import { movesOf } from "../engine/lines.ts";
import type { Retry } from "../engine/solver.ts";
import type { Cancel, Coach, Listener } from "./coach.ts";

/**
 * The position shown must be practice, before the mistake. The listener hears of each later one
 * until a good way is found, and gets nothing at the start.
 */
export function judgeRetries(coach: Coach, listener: Listener<Retry | undefined>): Cancel {
  const { game, solver } = coach;
  const [{ link }, before] = [game.position, game.view.moves];
  let stopAsking: Cancel | undefined;
  const stop = (): void => {
    stopListening();
    stopAsking?.();
  };
  const stopListening = game.onChange(() => {
    if (game.mode !== "practice") return;
    const moves = movesOf(game.position.link).slice(before);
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
