/** The daily deal. A day is a calendar date, counted from 1970-01-01, whatever the time zone. */

import daily from "../../data/daily.json";
import pars from "../../data/daily-pars.json";
import { dealLink } from "../engine/links.ts";
import { gameInfo } from "../engine/rules.ts";
import type { Link } from "../engine/types.ts";
import type { Win } from "../storage/formats.ts";
import type { Records } from "../storage/records.ts";
import { bestWin } from "./statistics.ts";

const DAY_MS = 86_400_000;
export const FIRST_DAY = Date.parse(daily.firstDate) / DAY_MS;

export function today(now: Date = new Date()): number {
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** Read it with the UTC methods. */
export function dateOf(day: number): Date {
  return new Date(day * DAY_MS);
}

export function dailyDeal(day: number): Link {
  return dealLink(gameInfo().id, seedOf(day));
}

function seedOf(day: number): string {
  return String(daily.seeds.at((day - FIRST_DAY) % daily.seeds.length));
}

/** The latest day with this seed. A friend to the east may be on tomorrow's already. */
export function dayOf(seed: number, now: number): number | undefined {
  for (let day = now + 1; day >= Math.min(FIRST_DAY, now - 1); day--)
    if (seedOf(day) === `${seed}`) return day;
  return undefined;
}

export function isEverDaily(seed: number): boolean {
  return daily.seeds.includes(seed);
}

export function dailyPar(seed: number): number | undefined {
  return (pars as (number | null)[])[daily.seeds.indexOf(seed)] ?? undefined;
}

/** Until local midnight, rounded up. */
export function minutesToNextDeal(now: Date = new Date()): number {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
}

/** The win that stands for each day that has one, up to `last`. */
export async function dailyWins(records: Records, last: number): Promise<Map<number, Win>> {
  const results = (await records.results(gameInfo().id)).filter(({ kind }) => kind !== "position");
  const bySeed = new Map(results.map((result) => [result.deal.seed, result]));
  const wins = new Map<number, Win>();
  for (let day = Math.min(FIRST_DAY, last); day <= last; day++) {
    const result = bySeed.get(seedOf(day));
    const win = result && bestWin(result);
    if (win) wins.set(day, win);
  }
  return wins;
}

/** The days won in a row, up to today or, while today's is still to be won, up to yesterday. */
export function dailyStreak(day: number, won: (day: number) => boolean): number {
  const last = won(day) ? day : day - 1;
  let streak = 0;
  while (streak < daily.seeds.length && won(last - streak)) streak++;
  return streak;
}
