/** Reads an export of any version, and merges it in one transaction. */

import * as v from "valibot";
import type { Connection } from "../database.ts";
import { EXPORT_FORMAT, FORMAT_VERSION } from "../formats.ts";
import {
  formatOf,
  type Incoming,
  nothingIncoming,
  readDeal,
  readDeletion,
  readMilestone,
  readResult,
  readSave,
} from "../incoming.ts";
import { type Merged, type MergeOptions, merge } from "../merge.ts";
import { amount, SettingsShape } from "../schemas.ts";
import type { Choices } from "../settings.ts";
import { addSave1, firstChoices1, readResult1 } from "../version-1.ts";

export interface ImportOptions extends MergeOptions {
  /** Without this, a file with a damaged record is refused. */
  skipDamaged?: boolean;
}

export interface Imported extends Merged {
  skipped: number;
}

interface Damage {
  part: "settings" | "saves" | "results" | "helped" | "milestones" | "deletions";
  /** Counted from 1. */
  number: number;
}

/** After any of these, nothing has changed. */
export type ImportFault =
  | { fault: "tooLarge" | "unreadable" | "notAnExport" | "damagedFile" | "newer" | "noRoom" | "cannotSave" }
  | { fault: "damagedRecords"; count: number; first: Damage };

/** Is given the share of the work that is done. */
export type Progress = (share: number) => void;

/** The share of an import's time that goes on replaying its games. */
const CHECKING = 0.3;

const records = v.array(v.unknown());
const Outline = v.object({
  v: v.picklist([1, FORMAT_VERSION]),
  settings: v.optional(v.unknown()),
  settingsChosenAt: v.optional(v.unknown()),
  saves: records,
  results: records,
  helped: v.optional(records, []),
  milestones: v.optional(records, []),
  deletions: v.optional(records, []),
});
type Outline = v.InferOutput<typeof Outline>;

export async function importRecords(
  connection: Connection,
  text: string,
  options: ImportOptions = {},
  progress?: Progress,
): Promise<Imported | ImportFault> {
  const outline = readOutline(text);
  if ("fault" in outline) return outline;
  const { incoming, damage } = check(outline, (share) => progress?.(share * CHECKING));
  const [first] = damage;
  if (first && !options.skipDamaged) return { fault: "damagedRecords", count: damage.length, first };
  try {
    const merged = await merge(connection, incoming, options, (share) =>
      progress?.(CHECKING + share * (1 - CHECKING)),
    );
    return { ...merged, skipped: damage.length };
  } catch (error) {
    return { fault: (error as Error).name === "QuotaExceededError" ? "noRoom" : "cannotSave" };
  }
}

function readOutline(text: string): Outline | ImportFault {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return { fault: text.includes(`"${EXPORT_FORMAT}"`) ? "damagedFile" : "notAnExport" };
  }
  if (!v.is(v.object({ format: v.literal(EXPORT_FORMAT) }), json)) return { fault: "notAnExport" };
  if ((formatOf(json) ?? 0) > FORMAT_VERSION) return { fault: "newer" };
  const outline = v.safeParse(Outline, json);
  return outline.success ? outline.output : { fault: "damagedFile" };
}

/** Replays every game. */
function check(file: Outline, progress: Progress): { incoming: Incoming; damage: Damage[] } {
  const incoming = nothingIncoming();
  const damage: Damage[] = [];
  const each = (part: Damage["part"], list: unknown[], take: (record: unknown) => void): void =>
    list.forEach((record, index) => {
      if (part === "saves") progress(index / list.length);
      try {
        take(record);
      } catch {
        damage.push({ part, number: index + 1 });
      }
    });
  const old = file.v === 1;
  each("settings", [file.settings], (settings) => {
    incoming.choices = old ? firstChoices1(settings) : readChoices(settings, file.settingsChosenAt);
  });
  each("saves", file.saves, (save) => (old ? addSave1(incoming, save) : incoming.saves.push(readSave(save))));
  each("results", file.results, (result) =>
    incoming.results.push(old ? readResult1(result) : readResult(result)),
  );
  each("helped", file.helped, (deal) => incoming.helped.push(readDeal(deal).link));
  each("milestones", file.milestones, (name) => incoming.milestones.push(readMilestone(name)));
  each("deletions", file.deletions, (deletion) => incoming.deletions.push(readDeletion(deletion)));
  // A deal that was only looked at is no game, and all that it brings is its mark of help.
  incoming.saves = incoming.saves.filter(({ actions }) => actions !== "");
  return { incoming, damage };
}

function readChoices(settings: unknown, chosenAt: unknown): Choices {
  const times = v.parse(v.record(v.string(), amount), chosenAt);
  const chosen = Object.entries(v.parse(SettingsShape, settings)).filter(([name]) => name in times);
  return Object.fromEntries(chosen.map(([name, value]) => [name, { value, at: times[name] }]));
}
