/** Whether a player is getting better, worked out from the results. */

import { linkAfter } from "../engine/reader.ts";
import type { Analysis } from "../engine/solver.ts";
import type { Link } from "../engine/types.ts";
import { LEVELS, type Level, type Result, type Win } from "../storage/formats.ts";
import { isUnaided } from "../storage/results.ts";
import { isOwnDeal } from "./counting.ts";
import type { Game } from "./game.ts";
import { isWonWithoutHelp } from "./statistics.ts";

export interface WinRate {
  kind: Level | "daily";
  won: number;
  /** Games under way are left out. */
  decided: number;
}

export function winRates(results: Result[]): WinRate[] {
  const rates = [...LEVELS, "daily" as const].map((kind) => ({ kind, won: 0, decided: 0 }));
  for (const result of results) {
    const rate = rates.find(({ kind }) => kind === result.kind);
    if (!rate || !isDecided(result)) continue;
    rate.decided++;
    if (isWonWithoutHelp(result)) rate.won++;
  }
  return rates.filter(({ decided }) => decided > 0);
}

function isDecided({ wins, lostAt }: Result): boolean {
  return wins.length > 0 || lostAt !== undefined;
}

/** The least cost of a mistake that comes back as a puzzle. */
const BIG_MISTAKE = 0.1;

/** Keeps a review's accuracy and its biggest mistake, if the game was the player's own. */
export function noteReview({ save, records }: Game, link: Link, analysis: Analysis): void {
  const { deal, kind, playedAt } = save;
  const { changes, accuracy, mistakes } = analysis;
  if (!isOwnDeal(save) || changes.length === 0) return;
  const big = mistakes.find(({ cost }) => cost >= BIG_MISTAKE);
  const review = {
    moves: changes.length,
    accuracy: Math.round(accuracy),
    ...(big && { mistake: linkAfter(link, big.move - 1) }),
  };
  records.addResult({ deal, kind, playedAt, score: 0, wins: [], review });
}

/** Those of decided games, oldest first: a review of a few moves would flatter. */
export function accuracies(results: Result[]): number[] {
  return results
    .filter(isDecided)
    .sort((a, b) => a.playedAt - b.playedAt)
    .flatMap(({ review }) => review?.accuracy ?? []);
}

export type PersonalRecord = "first" | "both" | "moves" | "time";

/** The record that the latest win of a deal has set, among the results of its game. */
export function recordSetBy(
  win: Omit<Win, "at">,
  deal: string,
  results: Result[],
): PersonalRecord | undefined {
  const own = results.filter(({ kind }) => kind !== "position");
  const isThisWin = (other: Win): boolean => other.moves === win.moves && other.seconds === win.seconds;
  const others = own.flatMap((result) =>
    result.deal.link === deal ? result.wins.filter((other) => !isThisWin(other)) : result.wins,
  );
  if (others.length === 0) return "first";
  const rivals = others.filter(isUnaided);
  if (!isUnaided(win)) return undefined;
  const fewest = rivals.every(({ moves }) => win.moves < moves);
  const fastest = rivals.every(({ seconds }) => win.seconds < seconds);
  if (fewest) return fastest ? "both" : "moves";
  return fastest ? "time" : undefined;
}
