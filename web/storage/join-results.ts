/** Results are only ever joined, so they can arrive twice or in any order. */

import { DEAL_KINDS, type Result, type Win } from "./formats.ts";
import { isClean, isUnaided, resultKey } from "./results.ts";

/** Commutative, associative and idempotent. */
export function joinResults(a: Result, b: Result): Result {
  const lostAt = Math.min(a.lostAt ?? Infinity, b.lostAt ?? Infinity);
  const score = Math.max(a.score, b.score);
  const unaidedScore = Math.max(a.unaidedScore ?? a.score, b.unaidedScore ?? b.score);
  const cost = Math.max(a.cost ?? -1, b.cost ?? -1);
  const review = fullerReview(a.review, b.review);
  const generation = Math.max(a.generation ?? 0, b.generation ?? 0);
  const wins = unbeaten([...a.wins, ...b.wins]);
  return {
    deal: a.deal,
    kind: DEAL_KINDS.indexOf(a.kind) > DEAL_KINDS.indexOf(b.kind) ? a.kind : b.kind,
    playedAt: Math.max(a.playedAt, b.playedAt),
    ...(lostAt < Infinity && { lostAt }),
    score,
    ...(unaidedScore < score && { unaidedScore }),
    ...(cost >= 0 && { cost }),
    ...(review && { review }),
    wins,
    ...(wins.length === 0 && (a.wonElsewhere || b.wonElsewhere) && { wonElsewhere: true }),
    ...(generation > 0 && { generation }),
  };
}

function fullerReview(a: Result["review"], b: Result["review"]): Result["review"] {
  if (!a || !b) return a ?? b;
  const lead = a.moves - b.moves || b.accuracy - a.accuracy || Number((a.mistake ?? "") > (b.mistake ?? ""));
  return lead > 0 ? a : b;
}

/** One result for each deal. */
export function joinAll(results: Result[]): Result[] {
  const joined = new Map<string, Result>();
  for (const result of results) {
    const known = joined.get(resultKey(result));
    joined.set(resultKey(result), known ? joinResults(known, result) : result);
  }
  return [...joined.values()];
}

/** Less is better in each. */
function merits(win: Win): number[] {
  return [win.at, win.seconds, win.moves, +win.helped, +!isUnaided(win), +!isClean(win)];
}

/** In this order, a win can only be beaten by one that comes before it. */
function inOrder(a: Win, b: Win): number {
  const differences = merits(a).map((merit, index) => merit - (merits(b)[index] ?? 0));
  return (
    differences.find(Boolean) ??
    (a.hints - b.hints ||
      a.undos - b.undos ||
      +a.playedOut - +b.playedOut ||
      (b.retries ?? -1) - (a.retries ?? -1))
  );
}

function unbeaten(wins: Win[]): Win[] {
  const beats = (a: Win, b: Win): boolean =>
    merits(a).every((merit, index) => merit <= (merits(b)[index] ?? 0));
  return wins.sort(inOrder).filter((win, index) => !wins.slice(0, index).some((other) => beats(other, win)));
}
