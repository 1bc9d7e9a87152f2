/** Finds a win that undo or a restart has left behind in a saved game. */

import { firstActions, tryEnds } from "../engine/actions.ts";
import { Table } from "../engine/table.ts";
import type { Save } from "../storage/formats.ts";
import { saveId } from "../storage/saves.ts";

/** The first win after `from` actions, as a save of its own. Throws if the actions do not replay. */
export function winIn(save: Save, from = 0): Save | undefined {
  for (const [restarts, cursor] of tryEnds(save.actions).entries()) {
    if (cursor <= from) continue;
    const actions = firstActions(save.actions, cursor);
    const table = Table.restore(save.deal.link, actions, cursor);
    const { status, founded } = table.view;
    table.free();
    if (status !== "won") continue;
    const tries = save.tries.slice(0, restarts + 1);
    const seconds = tries.at(-1)?.seconds ?? 0;
    // Older than the game that it came from, which stays the player's own attempt.
    const playedAt = save.playedAt - 1;
    return {
      ...save,
      id: saveId(save.deal.link),
      actions,
      cursor,
      tries,
      status,
      founded,
      seconds,
      playedAt,
    };
  }
  return undefined;
}
