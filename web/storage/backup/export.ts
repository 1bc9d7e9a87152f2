/** Everything that a player has, as one JSON file. */

import * as v from "valibot";
import { type Connection, readProfile, type Stores } from "../database.ts";
import { allDeletions } from "../deletions.ts";
import { EXPORT_FORMAT, FORMAT_VERSION } from "../formats.ts";
import { joinAll } from "../join-results.ts";
import { isResult } from "../results.ts";
import { type Deletion, DeletionShape, type Result, ResultShape, type Save, SaveShape } from "../schemas.ts";
import { joinChoices, settingsOf } from "../settings.ts";
import { valuesOf } from "../write-queue.ts";
import type { Write } from "../writes.ts";

export interface Exported {
  file: Blob;
  saves: number;
  results: number;
  /** False if the database could not be read, so that the file holds only what was in memory. */
  whole: boolean;
}

/** Saves read with one request. */
const PAGE = 1000;

/** `unsaved` are the writes that the database does not hold. With no database, they are all there is. */
export async function exportRecords(
  connection: Connection,
  unsaved: Write[],
  progress?: (share: number) => void,
): Promise<Exported> {
  const stored = await connection.read((stores) => readAll(stores, progress));
  const damaged = stored?.damaged ?? [];
  /** A record that an import would refuse goes with the damaged ones, and not with the good. */
  const portable = (shape: v.GenericSchema, records: (Save | Result | Deletion)[]): string[] =>
    records.flatMap((record) => {
      const checked = v.safeParse(shape, withLink(record));
      if (!checked.success) damaged.push(JSON.stringify(record));
      return checked.success ? JSON.stringify(checked.output) : [];
    });

  const allSaves = [...(stored?.saves ?? []), ...valuesOf(unsaved, "save")];
  const latestSaves = [...new Map(allSaves.map((save) => [save.id, save])).values()];
  const played = latestSaves.filter(({ actions }) => actions !== "");
  const saves = portable(SaveShape, played);
  const allResults = [...(stored?.results ?? []), ...valuesOf(unsaved, "result")];
  const results = portable(ResultShape, [
    ...joinAll(allResults.filter(isResult)),
    ...allResults.filter((result) => !isResult(result)),
  ]);
  const deletions = portable(DeletionShape, stored?.deletions ?? []);
  const choices = joinChoices(stored?.choices, ...valuesOf(unsaved, "choices"));
  const times = Object.entries(choices).map(([name, { at }]) => [name, at]);
  const head = {
    format: EXPORT_FORMAT,
    v: FORMAT_VERSION,
    settings: settingsOf(choices),
    settingsChosenAt: Object.fromEntries(times.sort()),
  };
  const quoted = (...texts: (string[] | undefined)[]): string[] =>
    [...new Set(texts.flatMap((some) => some ?? []))].map((text) => JSON.stringify(text));
  const helped = quoted(stored?.helped, valuesOf(unsaved, "helped"));
  const milestones = quoted(stored?.milestones, valuesOf(unsaved, "milestone"));
  return {
    file: asFile(head, { saves, results, helped, milestones, deletions, damaged: quoted(damaged) }),
    saves: saves.length,
    results: results.length,
    whole: stored !== undefined,
  };
}

function withLink(record: Save | Result | Deletion): object {
  const { result } = { result: undefined, ...record };
  return { ...record, deal: record?.deal?.link, result: result && withLink(result) };
}

async function readAll(stores: Stores<"readonly">, progress?: (share: number) => void) {
  const total = await stores.saves.count();
  const saves: Save[] = [];
  while (saves.length < total) {
    progress?.(saves.length / total);
    const last = saves.at(-1);
    const rows = await stores.saves.getAll(last && IDBKeyRange.lowerBound(last.id, true), PAGE);
    saves.push(...rows.map(({ save }) => save));
  }
  return {
    ...(await readProfile(stores)),
    saves,
    results: (await stores.results.getAll()).flat(),
    deletions: await allDeletions(stores),
    helped: await stores.helped.getAllKeys(),
    damaged: await stores.damaged.getAllKeys(),
  };
}

/** A record a line, sorted, so that the same records make the same file on any device. */
function asFile(head: object, lists: Record<string, string[]>): Blob {
  const fields = [
    ...Object.entries(head).map(([name, value]) => `"${name}": ${JSON.stringify(value)}`),
    ...Object.entries(lists).map(
      ([name, lines]) => `"${name}": [${lines.sort().map((line) => `\n${line}`)}]`,
    ),
  ];
  return new Blob([`{\n${fields.join(",\n")}\n}\n`], { type: "application/json" });
}
