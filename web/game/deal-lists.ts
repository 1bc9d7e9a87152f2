/** The shipped lists of deals that are known to be winnable. */

import maria from "../../data/winnable.json";
import { dealLink, randomSeed } from "../engine/links.ts";
import type { Link } from "../engine/types.ts";
import type { Level } from "../storage/formats.ts";
import type { Records } from "../storage/records.ts";

const LISTS: Record<string, Record<Level, number[]>> = { maria };

export function isListed(game: string): boolean {
  return game in LISTS;
}

/** One that the player has not met, for as long as there is one. */
export async function listedDeal(records: Records, game: string, level: Level): Promise<Link> {
  const seeds = LISTS[game]?.[level] ?? [];
  const first = Number(randomSeed());
  const dealAt = (offset: number): Link => dealLink(game, String(seeds[(first + offset) % seeds.length]));
  for (const offset of seeds.keys()) if (!(await records.hasMet(dealAt(offset)))) return dealAt(offset);
  return dealAt(0);
}
