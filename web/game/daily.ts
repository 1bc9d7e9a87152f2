/** The daily deal. A day is a calendar date, counted from 1970-01-01, whatever the time zone. */

import { dealLink } from "../engine/links.ts";
import type { Link } from "../engine/types.ts";
import type { Records } from "../storage/records.ts";
import type { Result } from "../storage/schemas.ts";
import { shipped } from "./shipped.ts";

const DAY_MS = 86_400_000;

/** One game's daily deals, a seed a day. */
export interface Dailies {
  game: string;
  firstDay: number;
  seeds: number[];
}

export async function dailiesOf(game: string): Promise<Dailies | undefined> {
  const list = await shipped<{ firstDate: string; seeds: number[] }>(game, "daily");
  return list && { game, firstDay: Date.parse(list.firstDate) / DAY_MS, seeds: list.seeds };
}

export function today(now: Date = new Date()): number {
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** Read it with the UTC methods. */
export function dateOf(day: number): Date {
  return new Date(day * DAY_MS);
}

export function dailyDeal(dailies: Dailies, day: number): Link {
  return dealLink(dailies.game, seedOf(dailies, day));
}

function seedOf({ seeds, firstDay }: Dailies, day: number): string {
  return String(seeds.at((day - firstDay) % seeds.length));
}

/** The latest day with this seed. A friend to the east may be on tomorrow's already. */
export function dayOf(dailies: Dailies, seed: number, now: number): number | undefined {
  for (let day = now + 1; day >= Math.min(dailies.firstDay, now - 1); day--)
    if (seedOf(dailies, day) === `${seed}`) return day;
  return undefined;
}

/** Until local midnight, rounded up. */
export function minutesToNextDeal(now: Date = new Date()): number {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
}

/** The result of each day that was won, up to `last`. */
export async function dailyResults(
  dailies: Dailies,
  records: Records,
  last: number,
): Promise<Map<number, Result>> {
  const results = (await records.results(dailies.game)).filter(({ kind }) => kind !== "position");
  const bySeed = new Map(results.map((result) => [result.deal.seed, result]));
  const won = new Map<number, Result>();
  for (let day = Math.min(dailies.firstDay, last); day <= last; day++) {
    const result = bySeed.get(seedOf(dailies, day));
    if (result?.wins.length || result?.wonElsewhere) won.set(day, result);
  }
  return won;
}

/** The days won in a row, up to today or, while today's is still to be won, up to yesterday. */
export function dailyStreak(day: number, won: (day: number) => boolean): number {
  const last = won(day) ? day : day - 1;
  let streak = 0;
  while (won(last - streak)) streak++;
  return streak;
}
