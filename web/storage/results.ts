/** How each deal went. Results are only ever joined, so they can arrive twice or in any order. */

import { DEAL_KINDS, type Result, type Win } from "./formats.ts";

export function resultKey({ deal, kind }: Pick<Result, "deal" | "kind">): string {
  return kind === "position" ? `${deal.link}~shared` : deal.link;
}

/** Commutative, associative and idempotent. */
export function joinResults(a: Result, b: Result): Result {
  const lostAt = Math.min(a.lostAt ?? Infinity, b.lostAt ?? Infinity);
  const score = Math.max(a.score, b.score);
  const unaidedScore = Math.max(a.unaidedScore ?? a.score, b.unaidedScore ?? b.score);
  const cost = Math.max(a.cost ?? -1, b.cost ?? -1);
  const review = fullerReview(a.review, b.review);
  return {
    deal: a.deal,
    kind: DEAL_KINDS.indexOf(a.kind) > DEAL_KINDS.indexOf(b.kind) ? a.kind : b.kind,
    playedAt: Math.max(a.playedAt, b.playedAt),
    ...(lostAt < Infinity && { lostAt }),
    score,
    ...(unaidedScore < score && { unaidedScore }),
    ...(cost >= 0 && { cost }),
    ...(review && { review }),
    wins: unbeaten([...a.wins, ...b.wins]),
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
function merits({ at, seconds, moves, helped, hints, playedOut }: Win): number[] {
  return [at, seconds, moves, +helped, +(hints > 0 || playedOut)];
}

/** In this order, a win can only be beaten by one that comes before it. */
function inOrder(a: Win, b: Win): number {
  const differences = merits(a).map((merit, index) => merit - (merits(b)[index] ?? 0));
  return differences.find(Boolean) ?? (a.hints - b.hints || a.undos - b.undos || +a.playedOut - +b.playedOut);
}

function unbeaten(wins: Win[]): Win[] {
  const beats = (a: Win, b: Win): boolean =>
    merits(a).every((merit, index) => merit <= (merits(b)[index] ?? 0));
  return wins.sort(inOrder).filter((win, index) => !wins.slice(0, index).some((other) => beats(other, win)));
}

/** Enough of a check that it can be joined and counted. */
export function isResult(result: Result | undefined): result is Result {
  return typeof result?.deal?.link === "string" && Array.isArray(result.wins) && result.wins.every(Boolean);
}
