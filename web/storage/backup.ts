/** Everything that a player has, as one JSON file. */

import * as v from "valibot";
import { readLink, Table } from "#wasm/table";
import { reasonOf } from "../words.ts";
import { FORMAT_VERSION, ResultFormat, type Save, SaveFormat, SettingsFormat } from "./formats.ts";
import { allResults, recordResult } from "./results.ts";
import { allSaves, findBranch, readSave, saveKey } from "./saves.ts";
import { readSettings, writeSettings } from "./settings.ts";
import { isNewer, SET_ASIDE, type Store } from "./store.ts";

export const MOST_BACKUP_BYTES = 32 * 1024 * 1024;

const BackupFormat = v.object({
  format: v.literal("maria-robie"),
  v: v.literal(FORMAT_VERSION),
  settings: SettingsFormat,
  saves: v.array(SaveFormat),
  results: v.array(ResultFormat),
  /** Records that were set aside, as they were found, for someone to mend. They are not imported. */
  damaged: v.optional(v.array(v.string())),
});
export type Backup = v.InferOutput<typeof BackupFormat>;

export function exportBackup(store: Store): Backup {
  return {
    format: "maria-robie",
    v: FORMAT_VERSION,
    settings: readSettings(store),
    saves: allSaves(store).filter((save) => save.actions !== "" || save.helped),
    results: allResults(store),
    damaged: store.keys(SET_ASIDE).flatMap((key) => store.text(key) ?? []),
  };
}

/** Checks the whole file, replaying every game, and throws the first fault. It stores nothing. */
export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > MOST_BACKUP_BYTES)
    throw new Error(`the file is over the limit of ${MOST_BACKUP_BYTES / 2 ** 20} MiB`);
  const json = parse(new Uint8Array(await file.arrayBuffer()));
  if (!v.is(v.object({ format: BackupFormat.entries.format }), json))
    throw new Error("the file is not an export of this game");
  if (isNewer(json))
    throw new Error("the file comes from a newer version of the game, so update this one first");
  const checked = v.safeParse(BackupFormat, json, { abortEarly: true });
  if (!checked.success) {
    const [issue] = checked.issues;
    const fault = issue.input === undefined ? "is missing" : `cannot be ${issue.received.slice(0, 60)}`;
    throw new Error(`${v.getDotPath(issue)} in the file ${fault}`);
  }
  const { saves, results } = checked.output;
  checkEach(saves, "saved game", ({ deal, actions, cursor }) => Table.restore(deal, actions, cursor).free());
  checkEach(results, "result");
  return checked.output;
}

/** Merges into what is there. Returns whether it all reached the browser's storage. */
export function importBackup(store: Store, { settings, saves, results }: Backup): boolean {
  writeSettings(store, settings);
  const written = [
    ...results.map((result) => recordResult(store, result)),
    ...saves.map((save) => mergeSave(store, save)),
  ];
  return written.every(Boolean);
}

export function eraseAll(store: Store): void {
  for (const key of store.keys("")) store.remove(key);
}

function parse(bytes: Uint8Array): unknown {
  // JSON starts with an ASCII character, so UTF-16 shows in the first two bytes, with or without its mark.
  const encoding =
    bytes[0] === 0xff || bytes[1] === 0
      ? "utf-16le"
      : bytes[0] === 0xfe || bytes[0] === 0
        ? "utf-16be"
        : "utf-8";
  try {
    return JSON.parse(new TextDecoder(encoding).decode(bytes));
  } catch (error) {
    throw new Error(`the file is not JSON, or is cut short (${reasonOf(error)})`);
  }
}

function checkEach<Item extends { deal: string }>(
  items: Item[],
  name: string,
  check?: (item: Item) => void,
): void {
  items.forEach((item, index) => {
    try {
      const reading = readLink(item.deal);
      if ("reason" in reading) throw new Error(reading.reason);
      if (reading.kind !== "link" || reading.deal.link !== item.deal)
        throw new Error("its deal is not a deal's own link");
      check?.(item);
    } catch (error) {
      throw new Error(`${name} ${index + 1} in the file is damaged: ${reasonOf(error)}`);
    }
  });
}

/** Of two saves on one line of play the further is kept. Two that part ways are both kept. */
function mergeSave(store: Store, save: Save): boolean {
  const leadsTo = (short: Save, long: Save): boolean =>
    short.actions === "" || `${long.actions} `.startsWith(`${short.actions} `);
  const sameLine = (other: Save): boolean =>
    (other.kind === "position") === (save.kind === "position") &&
    (leadsTo(save, other) || leadsTo(other, save));
  const branch = findBranch(store, save.deal, save.branch, sameLine);
  const key = saveKey({ ...save, branch });
  const here = readSave(store, key);
  const further = here && leadsTo(save, here) ? here : save;
  return store.write(key, {
    ...further,
    branch,
    helped: save.helped || here?.helped === true,
  } satisfies Save);
}
