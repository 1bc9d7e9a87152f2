/** The lines of play in a saved game, which undo, a restart or a jump may have left behind. */

import { firstActions } from "../engine/actions.ts";
import { withTable } from "../engine/table.ts";
import type { Link, View } from "../engine/types.ts";
import { saveId } from "../storage/saves.ts";
import type { Save } from "../storage/schemas.ts";

/** The first win after `from` actions, as a save of its own. Throws if the actions do not replay. */
export function winIn(save: Save, from = 0): Save | undefined {
  const win = lineEnds(save).find(({ cursor, status }) => cursor > from && status === "won");
  if (!win) return undefined;
  const { cursor, status, founded, restarts } = win;
  const tries = save.tries.slice(0, restarts + 1);
  return {
    ...save,
    id: saveId(save.deal.link),
    actions: firstActions(save.actions, cursor),
    cursor,
    tries,
    status,
    founded,
    seconds: tries.at(-1)?.seconds ?? 0,
    // Older than the game that it came from, which stays the player's own attempt.
    playedAt: save.playedAt - 1,
    // A game of its own, which must not pass for later play.
    descent: undefined,
  };
}

export function lineEnds(save: Save): (View & { link: Link })[] {
  return withTable({ ...save, cursor: 0 }, (table) =>
    table.lineEnds.map((cursor) => {
      table.seek(cursor);
      return { ...table.view, link: table.link };
    }),
  );
}
