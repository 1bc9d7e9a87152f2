/** The record of how each deal went. */

import { FORMAT_VERSION, type Result, ResultFormat, type Save, type Win } from "./formats.ts";
import type { Store } from "./store.ts";

const RESULT = "result:";

/** Play from a shared position is recorded apart from the player's own attempt at its deal. */
export function resultKey({ deal, kind }: Pick<Result, "deal" | "kind">): string {
  return RESULT + deal + (kind === "position" ? "~shared" : "");
}

export function readResult(store: Store, of: Pick<Result, "deal" | "kind">): Result | undefined {
  return store.read(resultKey(of), ResultFormat);
}

/** The most recently played first. With a game, only that game's. */
export function allResults(store: Store, game?: string): Result[] {
  const keys = store.keys(game ? `${RESULT}game=${game}&` : RESULT);
  return keys.flatMap((key) => store.read(key, ResultFormat) ?? []).sort((a, b) => b.playedAt - a.playedAt);
}

/** How a game stands after `moves` moves. */
export function resultOf(
  { deal, kind, playedAt, status, founded, seconds, helped }: Save,
  moves: number,
): Result {
  const result: Result = { v: FORMAT_VERSION, deal, kind, playedAt, score: founded };
  if (status === "lost") result.lostAt = playedAt;
  if (status === "won") result.win = { at: playedAt, seconds, moves, helped: helped || kind === "position" };
  return result;
}

/** Adds to what is known of a deal. Nothing is ever taken away, and repeating it changes nothing. */
export function recordResult(store: Store, result: Result): boolean {
  const known = readResult(store, result) ?? result;
  const losses = [known.lostAt, result.lostAt].filter((time) => time !== undefined);
  return store.write(resultKey(result), {
    ...result,
    playedAt: Math.max(known.playedAt, result.playedAt),
    lostAt: losses.length > 0 ? Math.min(...losses) : undefined,
    kind: known.kind === "link" ? result.kind : known.kind,
    score: Math.max(known.score, result.score),
    win: betterWin(known.win, result.win),
  } satisfies Result);
}

function betterWin(a: Win | undefined, b: Win | undefined): Win | undefined {
  if (!a || !b) return a ?? b;
  if (a.helped !== b.helped) return a.helped ? b : a;
  const least = (key: "at" | "seconds" | "moves"): number => Math.min(a[key], b[key]);
  return { at: least("at"), seconds: least("seconds"), moves: least("moves"), helped: a.helped };
}
