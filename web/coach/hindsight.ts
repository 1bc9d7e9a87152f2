/** "Where did I lose it?", answered with the hidden cards in sight. */

import { Table } from "../engine/table.ts";
import { type Cancel, type Coach, type Listener, pursue } from "./coach.ts";
import { Timeline } from "./timeline.ts";

const SECONDS_A_STEP = 2.5;

export interface Hindsight {
  /** Its steps are the single moves that led to the position shown. */
  timeline: Timeline;
}

export function askHindsight(
  { game, oracle }: Coach,
  progress: (known: Hindsight) => void,
  listener: Listener<Hindsight>,
): Cancel {
  const probe = Table.open(game.position.link);
  const known: Hindsight = { timeline: new Timeline(probe.view.moves) };
  const search = async (signal: AbortSignal): Promise<Hindsight> => {
    for (let step = known.timeline.next(); step !== undefined; step = known.timeline.next()) {
      probe.seek(step);
      const { verdict } = await oracle.find(probe, SECONDS_A_STEP, signal);
      signal.throwIfAborted();
      known.timeline.record(step, verdict);
      if (verdict !== "unknown") game.noteHelp();
      progress(known);
    }
    return known;
  };
  return pursue((signal) => search(signal).finally(() => probe.free()), listener);
}
