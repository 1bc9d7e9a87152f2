/** The first-load module: the rules, with no solver. */

import start, { games as readGames } from "#wasm/table";
import { unpack } from "./packing.ts";
import type { GameInfo } from "./types.ts";

let table: GameInfo[] | undefined;

/** `packed` is the copy that the built page carries. Without it, the module is fetched. */
export async function loadRules(packed?: string): Promise<void> {
  await start(packed ? { module_or_path: unpack(packed) } : undefined);
}

export function games(): GameInfo[] {
  table ??= readGames();
  return table;
}

/** A row of the rule table. The first is the game of a first visit, and of the daily deal. */
export function gameInfo(id?: string): GameInfo {
  const game = games().find((row) => id === undefined || row.id === id);
  if (!game) throw new Error(`there is no game ${id}`);
  return game;
}

/** The default game's files, links and milestones were released with no game in their names. */
export function unlessDefault(game: string, prefix: string): string {
  return game === gameInfo().id ? "" : prefix;
}

/** Every count of redeals that a deal can have. */
export function redealChoices(): string[] {
  return [...Array.from({ length: gameInfo().mostRedeals + 1 }, (_, count) => String(count)), "unlimited"];
}
