/** New deals that are known to be winnable. Only a few for a first visit come with the first load. */

import { seeds as starters } from "../../data/starter.json";
import { dealLink, randomSeed } from "../engine/links.ts";
import { gameInfo } from "../engine/rules.ts";
import type { Link } from "../engine/types.ts";
import type { Level } from "../storage/formats.ts";
import type { Records } from "../storage/records.ts";
import { shipped } from "./shipped.ts";

export type Grades = Record<Level, { seeds: number[]; pars: (number | null)[] }>;

/** Asking deal by deal is quicker at first, and far slower for a player who has met most of a list. */
const SINGLE_PROBES = 8;

/** One that the player has not met, if the grade has one left. A starter stands in when the lists do not load. */
export async function listedDeal(
  records: Records,
  game: string,
): Promise<{ link: Link; level: Level } | undefined> {
  const { level } = records.settings;
  const hasStarters = game === gameInfo().id;
  const firstVisit = hasStarters && level === "gentle" && !(await records.current());
  const grades = firstVisit ? undefined : await shipped<Grades>(game, "winnable").catch(() => undefined);
  const link = await unmetDeal(records, game, grades?.[level].seeds ?? (hasStarters ? starters : []));
  return link ? { link, level: grades ? level : "gentle" } : undefined;
}

async function unmetDeal(records: Records, game: string, seeds: number[]): Promise<Link | undefined> {
  const first = Number(randomSeed());
  let played: Set<Link> | undefined;
  for (const offset of seeds.keys()) {
    if (offset === SINGLE_PROBES)
      played = new Set((await records.results(game)).map(({ deal }) => deal.link));
    const link = dealLink(game, String(seeds[(first + offset) % seeds.length]));
    if (!played?.has(link) && !(await records.hasMet(link))) return link;
  }
  return undefined;
}
