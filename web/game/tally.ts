/** What the player has spent on a deal, on any screen and in any try. It only grows. */

import type { Records } from "../storage/records.ts";
import type { Save, Spent } from "../storage/schemas.ts";

export interface Tally extends Required<Spent> {
  /** Whether they have been shown something that depends on hidden cards. */
  helped: boolean;
}

/** Each save of a deal carries the tally on from the others, so the highest figures are the latest. */
export function joinTally(helped: boolean, saves: Save[]): Tally {
  const most = (name: keyof Spent): number => Math.max(...saves.map((save) => spentIn(save, name)));
  return { helped, hints: most("hints"), undos: most("undos"), retries: most("retries") };
}

export async function readTally(records: Records, save: Save): Promise<Tally> {
  const [helped, others, result] = await Promise.all([
    records.isHelped(save.deal.link),
    records.savesOf(save.deal.link),
    records.result(save.deal.link),
  ]);
  const tally = joinTally(helped, [save, ...others]);
  // The deal was played in a game that is no longer kept, or on another device.
  const isReplayed = result && ![save, ...others].some(({ kind, actions }) => kind !== "position" && actions);
  return isReplayed ? { ...tally, retries: Math.max(1, tally.retries) } : tally;
}

/** Formats 1 and 2 counted each try apart. */
function spentIn({ spent, tries }: Save, name: keyof Spent): number {
  return spent?.[name] ?? tries.reduce((sum, each) => sum + (each[name] ?? 0), 0);
}
