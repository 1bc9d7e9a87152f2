/** "Can I still win?" */

import type { Finding } from "../engine/solver.ts";
import type { Cancel, Coach, Effort, Listener } from "./coach.ts";

/** The deal is marked as helped when, and only when, the listener is told something. */
export function askVerdict(coach: Coach, effort: Effort, listener: Listener<Finding>): Cancel {
  return coach.search(effort, {
    ...listener,
    answer(finding) {
      if (finding.verdict !== "unknown") coach.game.noteHelp();
      listener.answer(finding);
    },
  });
}
