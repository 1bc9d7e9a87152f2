/** The first-load module: the rules, with no solver. */

import { games } from "#wasm/table";
import type { GameInfo } from "./types.ts";

export { default as loadRules, games } from "#wasm/table";

/** A row of the rule table. The first is the game of a first visit, and of the daily deal. */
export function gameInfo(id?: string): GameInfo {
  const game = games().find((row) => id === undefined || row.id === id);
  if (!game) throw new Error(`there is no game ${id}`);
  return game;
}

/** Every count of redeals that a deal can have. */
export function redealChoices(): string[] {
  return [...Array.from({ length: gameInfo().mostRedeals + 1 }, (_, count) => String(count)), "unlimited"];
}
