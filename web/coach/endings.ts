/** What only the solver can say of an ending. It is asked afresh whenever the position returns. */

import type { RobieReport } from "../engine/solver.ts";
import type { Cancel, Coach } from "./coach.ts";

/** Calls the listener at each position where moves remain but none of them leads anywhere. */
export function watchDeadEnds(coach: Coach, listener: () => void): Cancel {
  const { game, solver } = coach;
  return coach.atEachPosition(() => {
    const { status, stock, redealsLeft } = game.view;
    if (status !== "playing" || stock > 0 || redealsLeft !== "0") return;
    coach.ask((signal) => solver.ask("isDeadEnd", game.position.link, signal), {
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
  const { game, solver } = coach;
  return coach.atEachPosition(() => {
    const { view } = game;
    if (!view.game.pureChance || view.deal.fromPosition || view.status === "playing") return;
    coach.ask((signal) => solver.ask("robieReport", view.deal.link, signal), { answer: listener });
  });
}
