/** Statistics are always worked out from the results, so they cannot drift from them. */

import { gameInfo } from "../engine/rules.ts";
import type { Result, Win } from "../storage/formats.ts";
import { isClean, isUnaided } from "../storage/results.ts";

export interface Statistics {
  played: number;
  /** Without anything that sees hidden cards. */
  won: number;
  /** Of those, the ones that were won at the first try, with no undo or hint. */
  wonClean: number;
  wonWithHelp: number;
  lost: number;
  streak: number;
  bestStreak: number;
  bestSeconds?: number;
  fewestMoves?: number;
  bestScore: number;
}

/** The one real game that stands for a deal: the first of its wins that had the least aid. */
export function bestWin({ wins }: Result): Win | undefined {
  return wins.find(isClean) ?? wins.find(isUnaided) ?? wins.find(({ helped }) => !helped) ?? wins[0];
}

export function isWonWithoutHelp({ wins }: Result): boolean {
  return wins.some(({ helped }) => !helped);
}

/** Aids make no difference in a game with no skill, so there every score counts. */
export function countedScore({ deal, score, unaidedScore }: Result): number {
  return unaidedScore === undefined || gameInfo(deal.game).pureChance ? score : unaidedScore;
}

/** A loss ends a streak. A helped win or a game still under way neither ends nor lengthens it. */
export function summarise(results: Result[]): Statistics {
  const own = results.filter(({ kind }) => kind !== "position");
  const totals: Statistics = {
    played: own.length,
    won: 0,
    wonClean: 0,
    wonWithHelp: 0,
    lost: 0,
    streak: 0,
    bestStreak: 0,
    bestScore: 0,
  };
  // Each time is looked up once, since there may be tens of thousands to sort.
  const timed = own.map((result) => ({ result, decidedAt: result.wins[0]?.at ?? result.lostAt ?? 0 }));
  for (const { result } of timed.sort((a, b) => a.decidedAt - b.decidedAt)) {
    const { wins, lostAt } = result;
    totals.bestScore = Math.max(totals.bestScore, countedScore(result));
    if (isWonWithoutHelp(result)) {
      totals.won++;
      if (wins.some(isClean)) totals.wonClean++;
      totals.bestStreak = Math.max(totals.bestStreak, ++totals.streak);
    } else if (wins.length > 0) totals.wonWithHelp++;
    else if (lostAt !== undefined) {
      totals.lost++;
      totals.streak = 0;
    }
    for (const { seconds, moves } of wins.filter(isUnaided)) {
      totals.bestSeconds = Math.min(totals.bestSeconds ?? seconds, seconds);
      totals.fewestMoves = Math.min(totals.fewestMoves ?? moves, moves);
    }
  }
  return totals;
}
