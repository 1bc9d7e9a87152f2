/** Lists of moves cross into and out of the wasm modules as text. */

import type { Move } from "./types.ts";

/** For text that the core wrote. */
export function readMoves(text: string): Move[] {
  return text === "" ? [] : (text.split(".") as Move[]);
}

export function writeMoves(moves: Move[]): string {
  return moves.join(".");
}
