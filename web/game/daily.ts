/** The daily deal. A day is a calendar date, counted from 1970-01-01, whatever the time zone. */

import daily from "../../data/daily.json";

const DAY_MS = 86_400_000;
export const FIRST_DAY = Date.parse(daily.firstDate) / DAY_MS;

export function today(now: Date = new Date()): number {
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** Read it with the UTC methods. */
export function dateOf(day: number): Date {
  return new Date(day * DAY_MS);
}

export function dailyDeal(day: number): string {
  return `game=maria&seed=${daily.seeds.at((day - FIRST_DAY) % daily.seeds.length)}`;
}

/** The days won in a row, up to today or, while today's is still to be won, up to yesterday. */
export function dailyStreak(day: number, won: (day: number) => boolean): number {
  const last = won(day) ? day : day - 1;
  let streak = 0;
  while (streak < daily.seeds.length && won(last - streak)) streak++;
  return streak;
}
