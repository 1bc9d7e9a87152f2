/** Questions about a saved game's actions. Only the core knows how they are written. */

import { countActions, firstActions } from "#wasm/table";
import { Table } from "./table.ts";
import type { Link } from "./types.ts";

export { countActions, countRestarts, firstActions } from "#wasm/table";

export function startsWith(actions: string, first: string): boolean {
  return firstActions(actions, countActions(first)) === first;
}

/** Whether no move is in effect. Actions that do not replay stand nowhere. */
export function isAtDeal(deal: Link, actions: string, cursor: number): boolean {
  try {
    const table = Table.restore(deal, actions, cursor);
    const { moves } = table.view;
    table.free();
    return moves === 0;
  } catch {
    return false;
  }
}

/** Throws if the actions do not replay. */
export function withRestart(deal: Link, actions: string): string {
  const table = Table.restore(deal, actions, countActions(actions));
  table.restart();
  const restarted = table.actions;
  table.free();
  return restarted;
}
