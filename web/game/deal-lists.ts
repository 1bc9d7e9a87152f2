/** The shipped lists of deals that are known to be winnable. */

import maria from "../../data/winnable.json";
import { dealLink, randomSeed } from "../engine/links.ts";
import type { Link } from "../engine/types.ts";
import type { Level } from "../storage/formats.ts";
import type { Records } from "../storage/records.ts";

const LISTS: Record<string, Record<Level, { seeds: number[] }>> = { maria };

const SINGLE_PROBES = 8;

export function isListed(game: string): boolean {
  return game in LISTS;
}

/** One that the player has not met, for as long as there is one. */
export async function listedDeal(records: Records, game: string, level: Level): Promise<Link> {
  const seeds = LISTS[game]?.[level].seeds ?? [];
  const first = Number(randomSeed());
  const dealAt = (offset: number): Link => dealLink(game, String(seeds[(first + offset) % seeds.length]));
  let played: Set<Link> | undefined;
  for (const offset of seeds.keys()) {
    // Asking deal by deal is quicker at first, and far slower for a player who has met most of the list.
    if (offset === SINGLE_PROBES)
      played = new Set((await records.results(game)).map(({ deal }) => deal.link));
    if (!played?.has(dealAt(offset)) && !(await records.hasMet(dealAt(offset)))) return dealAt(offset);
  }
  return dealAt(0);
}
