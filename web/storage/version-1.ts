/** Reads the records of format version 1. Each function throws if its record is damaged. */

import * as v from "valibot";
import { countActions, withRestart } from "../engine/actions.ts";
import { type Incoming, readDeal, readResult, readSave } from "./incoming.ts";
import { FRESH_TRY } from "./saves.ts";
import { type Result, type Save, SettingsShape } from "./schemas.ts";
import { type Choices, choose, DEFAULT_SETTINGS, type Settings } from "./settings.ts";

const record1 = { v: v.literal(1) };
const Settings1 = v.object({ ...record1, ...SettingsShape.entries });
const Result1 = v.looseObject({
  ...record1,
  win: v.optional(v.looseObject({ helped: v.boolean(), seconds: v.number() })),
});
const Save1 = v.looseObject({
  ...record1,
  actions: v.string(),
  /** Present from a restart, which put the cursor back to 0, until the next move or redo. */
  secondsBeforeRestart: v.optional(v.number()),
  helped: v.boolean(),
});

/** A save's mark of help becomes its deal's, and a restart, which is a cursor put back, becomes an action. */
export function addSave1(incoming: Incoming, record: unknown): Save {
  const { secondsBeforeRestart, helped, ...old } = v.parse(Save1, record);
  const attempt = (seconds: unknown) => ({ ...FRESH_TRY, seconds, helped });
  const restarted = secondsBeforeRestart !== undefined && old.cursor === 0 && old.actions !== "";
  const restart = restarted && {
    actions: withRestart(readDeal(old.deal).link, old.actions),
    cursor: countActions(old.actions) + 1,
    tries: [attempt(secondsBeforeRestart), attempt(old.seconds)],
  };
  const save = readSave({ ...old, tries: [attempt(old.seconds)], ...restart });
  incoming.saves.push(save);
  if (helped) incoming.helped.push(save.deal.link);
  return save;
}

/** Hints and undos were not counted. */
export function readResult1(record: unknown): Result {
  const { win, ...old } = v.parse(Result1, record);
  return readResult({ ...old, wins: win ? [{ ...FRESH_TRY, ...win }] : [] });
}

/** Every setting was stored, chosen or not. The choices are those that differ from the record before, or the defaults. */
export function readChanges1(record: unknown, before: unknown = { v: 1 }): Partial<Settings> {
  const read = (settings: unknown): Settings => {
    const { v: _, ...stored } = v.parse(Settings1, settings);
    return { ...DEFAULT_SETTINGS, winnableGames: ["maria"], ...stored };
  };
  const earlier = read(before);
  const changed = ([name, value]: [string, unknown]): boolean =>
    `${value}` !== `${earlier[name as keyof Settings]}`;
  return Object.fromEntries(Object.entries(read(record)).filter(changed));
}

/**
 * When they were made is not known, so they give way to any choice made since. The level is always
 * among them, since the default level is for newcomers.
 */
export function firstChoices1(record: unknown = { v: 1 }): Choices {
  return choose({ level: "easy", ...readChanges1(record) }, {}, 0);
}
