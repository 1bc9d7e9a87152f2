/** The address bar holds the deal's link, and each history entry remembers which save it showed. */

import { type Reading, readLink } from "#wasm/table";
import type { Save, Settings } from "../storage/formats.ts";
import { saveKey } from "../storage/saves.ts";
import type { Store } from "../storage/store.ts";
import { saveForReading, storedSave } from "./openings.ts";

export type BadReading = Extract<Reading, { reason: string }>;

/** What the address asks for. With no link in it, neither field is set. */
export function readAddress(store: Store, settings: Settings): { save?: Save; bad?: BadReading } {
  const reading = readLink(location.search + location.hash);
  if ("reason" in reading) return reading.kind === "nothing" && !location.hash ? {} : { bad: reading };
  const shown = storedSave(store, entrySaveKey());
  const same = reading.kind === "link" && shown?.deal === reading.link;
  return { save: same ? shown : saveForReading(store, settings, reading) };
}

/** With `push`, Back returns to the game that was on the table before. */
export function writeAddress(save: Save, push: boolean): void {
  const key = saveKey(save);
  try {
    history[push && key !== entrySaveKey() ? "pushState" : "replaceState"](
      { save: key },
      "",
      addressOf(save.deal),
    );
  } catch {
    // Safari refuses over 100 changes in 10 seconds. The next deal puts the address right.
  }
}

export function addressOf(link: string): string {
  return `${location.origin}${location.pathname}#${link}`;
}

function entrySaveKey(): string | undefined {
  const state: unknown = history.state;
  return state instanceof Object && "save" in state && typeof state.save === "string"
    ? state.save
    : undefined;
}
