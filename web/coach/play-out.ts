import { takesMoves } from "../game/activity.ts";
import type { Coach } from "./coach.ts";

/** Plays a game of pure chance to its end. It has no choice worth making, so this is no help. */
export function playOut(coach: Coach, unavailable: () => void): void {
  const { game, solver } = coach;
  if (!takesMoves(game.activity) || game.view.status !== "playing") return;
  // The cards that come are for the player to say.
  if (game.view.stockUnknown) game.play(["d"]);
  else
    coach.ask((signal) => solver.ask("robiePlayOut", game.position.link, signal), {
      answer: (moves) => game.playOut(moves),
      unavailable,
    });
}
