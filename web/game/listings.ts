/** What the shipped lists say of a deal. They are large, and load after the first deal. */

import formerlyListed from "../../data/formerly-listed.json";
import graded from "../../data/winnable.json";
import { dealLink, randomSeed } from "../engine/links.ts";
import type { Deal, Link } from "../engine/types.ts";
import { type DealKind, LEVELS, type Level } from "../storage/formats.ts";
import type { Records } from "../storage/records.ts";
import { dailyPar, dayOf, isEverDaily, today } from "./daily.ts";

export interface Listing {
  kind: DealKind;
  /** The solver's count of moves. */
  par?: number | undefined;
  /** The day whose daily deal it is. */
  day?: number;
}

const GAME = "maria";
const GRADED: Record<Level, { seeds: number[]; pars: (number | null)[] }> = graded;

/** Asking deal by deal is quicker at first, and far slower for a player who has met most of a list. */
const SINGLE_PROBES = 8;

/** A daily deal that is still to come is only "winnable", so that it cannot be told from others. */
export function listingOf({ game, seed: text }: Deal, now: number = today()): Listing | undefined {
  if (game !== GAME || text === undefined) return undefined;
  const seed = Number(text);
  const day = dayOf(seed, now);
  if (day !== undefined) return { kind: "daily", day, par: dailyPar(seed) };
  for (const kind of LEVELS) {
    const index = GRADED[kind].seeds.indexOf(seed);
    if (index >= 0) return { kind, par: GRADED[kind].pars[index] ?? undefined };
  }
  const known = isEverDaily(seed) || (formerlyListed as number[]).includes(seed);
  return known ? { kind: "winnable", par: dailyPar(seed) } : undefined;
}

/** @lazy */
export async function unmetDeal(records: Records, level: Level): Promise<Link | undefined> {
  const { seeds } = GRADED[level];
  const first = Number(randomSeed());
  let played: Set<Link> | undefined;
  for (const offset of seeds.keys()) {
    if (offset === SINGLE_PROBES)
      played = new Set((await records.results(GAME)).map(({ deal }) => deal.link));
    const link = dealLink(GAME, String(seeds[(first + offset) % seeds.length]));
    if (!played?.has(link) && !(await records.hasMet(link))) return link;
  }
  return undefined;
}
