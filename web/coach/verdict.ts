/** "Can I still win?" */

import type { Finding } from "../engine/solver.ts";
import type { Cancel, Coach, Listener } from "./coach.ts";

/** The deal is marked as helped when, and only when, the listener is told something. */
export function askVerdict(coach: Coach, seconds: number, listener: Listener<Finding>): Cancel {
  const { game, oracle } = coach;
  return coach.ask((signal) => oracle.find(game.position, seconds, signal), {
    ...listener,
    answer(finding) {
      if (finding.verdict !== "unknown") game.noteHelp();
      listener.answer(finding);
    },
  });
}
