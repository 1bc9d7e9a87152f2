/** Finds what a line of the history was played in. */

import type { Link } from "../engine/types.ts";
import { orNothing } from "../storage/database.ts";
import type { Records } from "../storage/records.ts";
import type { Result, Save } from "../storage/schemas.ts";
import { lineEnds, winIn } from "./lines.ts";
import { ownSave } from "./openings.ts";

export type Played = Pick<Result, "deal" | "kind" | "lostAt">;

/** The game behind a line of the history: the win, if one is kept. */
export async function saveForResult(records: Records, { deal, kind }: Played): Promise<Save> {
  const shared = kind === "position";
  const saves = (await records.savesOf(deal.link)).filter((save) => (save.kind === "position") === shared);
  // One that does not replay is set aside when it is opened.
  const winLeftIn = (save: Save): Save | undefined => orNothing(() => winIn(save));
  const found = saves.find(({ status }) => status === "won") ?? saves.map(winLeftIn).find(Boolean);
  return found ?? (shared ? saves[0] : undefined) ?? ownSave(records, deal, shared ? "link" : kind);
}

/** The line that put up the most cards, which is the one that the history lists. */
export function furthestLine(save: Save): Link | undefined {
  return lineEnds(save).sort((a, b) => b.founded - a.founded || b.moves - a.moves)[0]?.link;
}
