/** "Can I still win?", and the fair estimate that stands in when nobody knows. */

import type { Cores, Finding } from "../engine/solver.ts";
import type { Cancel, Coach, Listener } from "./coach.ts";

export interface Effort {
  seconds: number;
  cores: Cores;
}

/** The deal is marked as helped when, and only when, the listener is told something. */
export function askVerdict(coach: Coach, { seconds, cores }: Effort, listener: Listener<Finding>): Cancel {
  const { game, oracle } = coach;
  return coach.ask((signal) => oracle.find(game.position, seconds, signal, cores), {
    ...listener,
    answer(finding) {
      if (finding.verdict !== "unknown") game.noteHelp();
      listener.answer(finding);
    },
  });
}

/** An estimate of how often good play wins from here. It sees no hidden card, and marks nothing. */
export function askChance(coach: Coach, listener: Listener<number>): Cancel {
  const { game, solver } = coach;
  return coach.ask(async (signal) => (await solver.ask("hint", game.position.link, signal)).chance, listener);
}
