/** Statistics are always worked out from the results, so they cannot drift from them. */

import type { Result } from "./formats.ts";

export interface Statistics {
  played: number;
  /** Without anything that sees hidden cards. */
  won: number;
  wonWithHelp: number;
  lost: number;
  streak: number;
  bestStreak: number;
  bestSeconds?: number;
  fewestMoves?: number;
  bestScore: number;
}

/** A loss ends a streak. A helped win or a game still under way neither ends nor lengthens it. */
export function summarise(results: Result[]): Statistics {
  const totals: Statistics = {
    played: results.length,
    won: 0,
    wonWithHelp: 0,
    lost: 0,
    streak: 0,
    bestStreak: 0,
    bestScore: 0,
  };
  const decidedAt = (result: Result): number => result.win?.at ?? result.lostAt ?? 0;
  for (const { win, lostAt, score } of [...results].sort((a, b) => decidedAt(a) - decidedAt(b))) {
    totals.bestScore = Math.max(totals.bestScore, score);
    if (win?.helped) totals.wonWithHelp++;
    else if (win) {
      totals.won++;
      totals.bestStreak = Math.max(totals.bestStreak, ++totals.streak);
      totals.bestSeconds = Math.min(totals.bestSeconds ?? win.seconds, win.seconds);
      totals.fewestMoves = Math.min(totals.fewestMoves ?? win.moves, win.moves);
    } else if (lostAt !== undefined) {
      totals.lost++;
      totals.streak = 0;
    }
  }
  return totals;
}
