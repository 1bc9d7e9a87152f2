/** What only the solver can do at a game's end. It is asked afresh whenever the position returns. */

import type { RobieReport } from "../engine/solver.ts";
import { takesMoves } from "../game/activity.ts";
import type { Cancel, Coach } from "./coach.ts";

/** Calls the listener at each position where moves remain but none of them leads anywhere. */
export function watchDeadEnds(coach: Coach, listener: () => void): Cancel {
  const { game } = coach;
  return coach.atEachPosition(() => {
    const { status, stock, redealsLeft } = game.view;
    if (status !== "playing" || stock > 0 || redealsLeft !== "0") return;
    coach.ask("isDeadEnd", game.position.link, {
      answer(deadEnd) {
        if (!deadEnd) return;
        game.noteDeadEnd();
        listener();
      },
    });
  });
}

/** Calls the listener at each ending of a game of pure chance. The report is about deals, so a position has none. */
export function watchReports(coach: Coach, listener: (report: RobieReport) => void): Cancel {
  return coach.atEachPosition(() => {
    const { game, deal, status } = coach.game.view;
    if (!game.pureChance || deal.fromPosition || status === "playing") return;
    coach.ask("robieReport", deal.link, { answer: listener });
  });
}

/** Plays a game of pure chance to its end. It has no choice worth making, so this is no help. */
export function playOut(coach: Coach, unavailable: () => void): void {
  const { game } = coach;
  if (!takesMoves(game.activity) || game.view.status !== "playing") return;
  // The cards that come are for the player to say.
  if (game.view.stockUnknown) game.play("d");
  else coach.ask("robiePlayOut", game.position.link, { answer: (line) => game.playOut(line), unavailable });
}
