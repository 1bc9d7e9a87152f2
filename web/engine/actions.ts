/** Questions about a saved game's actions. Only the core knows how they are written. */

import { countActions, firstActions } from "#wasm/table";
import { type Saved, viewOf, withTable } from "./table.ts";
import type { Link } from "./types.ts";

export { countActions, countRestarts, firstActions } from "#wasm/table";

export function startsWith(actions: string, first: string): boolean {
  return firstActions(actions, countActions(first)) === first;
}

/** Whether no move is in effect. Actions that do not replay stand nowhere. */
export function isAtDeal(game: Saved): boolean {
  try {
    return viewOf(game).moves === 0;
  } catch {
    return false;
  }
}

/** Throws if the actions do not replay. */
export function withRestart(link: Link, actions: string): string {
  return withTable({ deal: { link }, actions, cursor: countActions(actions) }, (table) => {
    table.restart();
    return table.actions;
  });
}
