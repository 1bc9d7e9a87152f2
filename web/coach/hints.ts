/** Hints, which use only the cards that the player can see. */

import type { Step } from "../engine/solver.ts";
import type { Cancel, Coach, Listener } from "./coach.ts";

/** Answers with the next step, or with none if nothing useful is left. */
export function askHint(coach: Coach, runs: boolean, listener: Listener<Step | undefined>): Cancel {
  const { game, solver } = coach;
  return coach.ask((signal) => solver.ask("hint", game.position.link, signal), {
    ...listener,
    answer({ plans: [plan] }) {
      const step = (runs ? plan?.steps : plan?.singleSteps)?.[0];
      if (step) game.noteHint();
      listener.answer(step);
    },
  });
}
