/** Statistics are always worked out from the results, so they cannot drift from them. */

import { gameInfo } from "../engine/rules.ts";
import type { Link } from "../engine/types.ts";
import { LEVELS, type Level } from "../storage/formats.ts";
import { isClean, isUnaided } from "../storage/results.ts";
import type { Result, Win } from "../storage/schemas.ts";

export type Statistics = ReturnType<typeof summarise>;

/** The one real game that stands for a deal: the first of its wins that had the least aid. */
export function bestWin({ wins }: Result): Win | undefined {
  return wins.find(isClean) ?? wins.find(isUnaided) ?? wins.find(({ helped }) => !helped) ?? wins[0];
}

function isWonWithoutHelp({ wins }: Result): boolean {
  return wins.some(({ helped }) => !helped);
}

/** Aids make no difference in a game with no skill, so there every score counts. */
export function countedScore({ deal, score, unaidedScore }: Result): number {
  return unaidedScore === undefined || gameInfo(deal.game).pureChance ? score : unaidedScore;
}

export function summarise(results: Result[]) {
  const own = results.filter(({ kind }) => kind !== "position");
  const won = own.filter(isWonWithoutHelp);
  const unaided = won.flatMap(({ wins }) => wins.filter(isUnaided));
  const least = (figure: "seconds" | "moves"): number | undefined =>
    unaided.reduce<number | undefined>((best, win) => Math.min(best ?? Infinity, win[figure]), undefined);
  return {
    played: own.length,
    /** Without anything that sees hidden cards. */
    won: won.length,
    /** Of those, the ones that were won at the first try, with no undo or hint. */
    wonClean: won.filter(({ wins }) => wins.some(isClean)).length,
    wonWithHelp: own.filter(({ wins }) => wins.length > 0).length - won.length,
    lost: own.filter(isLost).length,
    ...streaks(own),
    bestSeconds: least("seconds"),
    fewestMoves: least("moves"),
    bestScore: own.reduce((best, result) => Math.max(best, countedScore(result)), 0),
  };
}

function isLost({ wins, lostAt }: Result): boolean {
  return wins.length === 0 && lostAt !== undefined;
}

/** A loss ends a streak. A helped win or a game still under way neither ends nor lengthens it. */
function streaks(results: Result[]): { streak: number; bestStreak: number } {
  // Each time is looked up once, since there may be tens of thousands to sort.
  const timed = results.map((result) => ({ result, decidedAt: result.wins[0]?.at ?? result.lostAt ?? 0 }));
  let [streak, bestStreak] = [0, 0];
  for (const { result } of timed.sort((a, b) => a.decidedAt - b.decidedAt)) {
    if (isWonWithoutHelp(result)) bestStreak = Math.max(bestStreak, ++streak);
    else if (isLost(result)) streak = 0;
  }
  return { streak, bestStreak };
}

/** By grade. Games under way are left out. */
export function winRates(results: Result[]): { kind: Level | "daily"; won: number; decided: number }[] {
  return [...LEVELS, "daily" as const].flatMap((kind) => {
    const decided = results.filter((result) => result.kind === kind && isDecided(result));
    return decided.length > 0
      ? { kind, won: decided.filter(isWonWithoutHelp).length, decided: decided.length }
      : [];
  });
}

export function isDecided({ wins, lostAt }: Result): boolean {
  return wins.length > 0 || lostAt !== undefined;
}

/** Those of decided games, oldest first: a review of a few moves would flatter. */
export function accuracies(results: Result[]): number[] {
  return results
    .filter(isDecided)
    .sort((a, b) => a.playedAt - b.playedAt)
    .flatMap(({ review }) => review?.accuracy ?? []);
}

type Best = "first" | "both" | "moves" | "time";

/** The record that the latest win of a deal has set, among the results of its game. */
export function recordSetBy(win: Omit<Win, "at">, deal: Link, results: Result[]): Best | undefined {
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
