/** Results are only ever joined, so they can arrive twice or in any order. */

import { DEAL_KINDS, type DealKind } from "./formats.ts";
import { groups } from "./groups.ts";
import { isClean, isUnaided, resultKey } from "./results.ts";
import type { Result, Win } from "./schemas.ts";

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
    kind: moreTelling(a.kind, b.kind),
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

export function moreTelling(a: DealKind, b: DealKind): DealKind {
  return DEAL_KINDS.indexOf(a) > DEAL_KINDS.indexOf(b) ? a : b;
}

/** Whether a result says nothing that a known one does not. */
export function addsNothing(result: Result, known: Result): boolean {
  return JSON.stringify(joinResults(known, result)) === JSON.stringify(joinResults(known, known));
}

function fullerReview(a: Result["review"], b: Result["review"]): Result["review"] {
  if (!a || !b) return a ?? b;
  const lead = a.moves - b.moves || b.accuracy - a.accuracy || Number((a.mistake ?? "") > (b.mistake ?? ""));
  return lead > 0 ? a : b;
}

/** One result for each deal. */
export function joinAll(results: Result[]): Result[] {
  return groups(results, resultKey).map((same) => same.reduce(joinResults));
}

/** For each way in which a win can be good, this is below 0 if `a` is the better. */
function leads(a: Win, b: Win): number[] {
  const aids = [+a.helped - +b.helped, +isUnaided(b) - +isUnaided(a), +isClean(b) - +isClean(a)];
  return [a.at - b.at, a.seconds - b.seconds, a.moves - b.moves, ...aids];
}

/** In this order, a win can only be beaten by one that comes before it. */
function inOrder(a: Win, b: Win): number {
  const ties = [a.hints - b.hints, a.undos - b.undos, +a.playedOut - +b.playedOut];
  return [...leads(a, b), ...ties].find(Boolean) ?? (b.retries ?? -1) - (a.retries ?? -1);
}

function unbeaten(wins: Win[]): Win[] {
  const beats = (a: Win, b: Win): boolean => leads(a, b).every((lead) => lead <= 0);
  return wins.sort(inOrder).filter((win, index) => !wins.slice(0, index).some((other) => beats(other, win)));
}
