/** New deals that are known to be winnable. Only a few for a first visit come with the first load. */

import { seeds as starters } from "../../data/starter.json";
import { dealLink, randomSeed } from "../engine/links.ts";
import { gameInfo, unlessDefault } from "../engine/rules.ts";
import type { Link } from "../engine/types.ts";
import type { Level } from "../storage/formats.ts";
import type { Records } from "../storage/records.ts";

export type Grades = Record<Level, { seeds: number[]; pars: (number | null)[] }>;

/** Not through `shipped.ts`, whose list of every file the first load can do without. */
const lists = import.meta.glob<Grades>("./**/winnable.json", { base: "../../data", import: "default" });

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
  const load = lists[`./${unlessDefault(game, `${game}/`)}winnable.json`];
  const grades = firstVisit ? undefined : await load?.().catch(() => undefined);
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
