/** Everything that a player has, as one JSON file. */

import * as v from "valibot";
import { type Connection, readProfile, type Transaction } from "../database.ts";
import { FORMAT_VERSION, type Result, type Save } from "../formats.ts";
import type { Write } from "../memory.ts";
import { joinMilestones } from "../milestones.ts";
import { isResult, joinAll } from "../results.ts";
import { EXPORT_FORMAT, ResultShape, SaveShape } from "../schemas.ts";
import { joinChoices, settingsOf } from "../settings.ts";
import type { Exported, Progress } from "./protocol.ts";

/** Saves read with one request. */
const PAGE = 1000;

/** `unsaved` are the writes that the database does not hold. With no database, they are all there is. */
export async function exportRecords(
  connection: Connection,
  unsaved: Write[],
  progress?: Progress,
): Promise<Exported> {
  const stored = await connection.tryToRead((transaction) => readAll(transaction, progress));
  const damaged = stored?.damaged ?? [];
  /** A record that an import would refuse goes with the damaged ones, and not with the good. */
  const portable = (shape: v.GenericSchema, records: (Save | Result)[]): string[] =>
    records.flatMap((record) => {
      const checked = v.safeParse(shape, { ...record, deal: record?.deal?.link });
      if (!checked.success) damaged.push(JSON.stringify(record));
      return checked.success ? JSON.stringify(checked.output) : [];
    });

  const allSaves = [...(stored?.saves ?? []), ...unsaved.flatMap(({ save }) => save ?? [])];
  const latestSaves = [...new Map(allSaves.map((save) => [save.id, save])).values()];
  const saves = portable(
    SaveShape,
    latestSaves.filter(({ actions }) => actions !== ""),
  );
  const allResults = [...(stored?.results ?? []), ...unsaved.flatMap(({ result }) => result ?? [])];
  const results = portable(ResultShape, [
    ...joinAll(allResults.filter(isResult)),
    ...allResults.filter((result) => !isResult(result)),
  ]);
  const helped = new Set([...(stored?.helped ?? []), ...unsaved.flatMap((write) => write.helped ?? [])]);
  const choices = joinChoices(stored?.choices, ...unsaved.map((write) => write.choices));
  const milestones = joinMilestones(
    stored?.milestones,
    unsaved.flatMap(({ milestone }) => milestone ?? []),
  );
  const times = Object.entries(choices).map(([name, { at }]) => [name, at]);
  const head = {
    format: EXPORT_FORMAT,
    v: FORMAT_VERSION,
    settings: settingsOf(choices),
    settingsChosenAt: Object.fromEntries(times.sort()),
  };
  const quoted = (texts: Iterable<string>): string[] => [...texts].map((text) => JSON.stringify(text));
  const lists = {
    saves,
    results,
    helped: quoted(helped),
    milestones: quoted(milestones),
    damaged: quoted(damaged),
  };
  return {
    file: asFile(head, lists),
    saves: saves.length,
    results: results.length,
    whole: stored !== undefined,
  };
}

async function readAll(transaction: Transaction<"readonly">, progress?: Progress) {
  const store = transaction.objectStore("saves");
  const total = await store.count();
  const saves: Save[] = [];
  while (saves.length < total) {
    progress?.(saves.length / total);
    const last = saves.at(-1);
    const rows = await store.getAll(last && IDBKeyRange.lowerBound(last.id, true), PAGE);
    saves.push(...rows.map(({ save }) => save));
  }
  const { choices, milestones } = await readProfile(transaction);
  return {
    saves,
    results: (await transaction.objectStore("results").getAll()).flat(),
    helped: await transaction.objectStore("helped").getAllKeys(),
    damaged: await transaction.objectStore("damaged").getAllKeys(),
    choices,
    milestones,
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
