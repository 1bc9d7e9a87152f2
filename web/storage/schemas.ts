/** The shapes of records that come from outside: from an export, or from version 1's storage. */

import * as v from "valibot";
import { BACKS, DEAL_KINDS, FELTS, LANGUAGES, LEVELS, type Settings, SPEEDS, THEMES } from "./formats.ts";

export const EXPORT_FORMAT = "maria-robie";

const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));
const count = v.pipe(amount, v.integer());

const SETTINGS = {
  language: v.picklist([...LANGUAGES, "browser"]),
  theme: v.picklist(THEMES),
  felt: v.picklist(FELTS),
  back: v.picklist(BACKS),
  speed: v.picklist(SPEEDS),
  largePrint: v.boolean(),
  showClock: v.boolean(),
  toldOfSpread: v.boolean(),
  fourColours: v.boolean(),
  leftHanded: v.boolean(),
  sound: v.boolean(),
  tapToSelect: v.boolean(),
  runs: v.boolean(),
  autoplay: v.boolean(),
  liveVerdict: v.boolean(),
  chanceMeter: v.boolean(),
  winnableGames: v.array(v.string()),
  level: v.picklist(LEVELS),
  redeals: v.pipe(v.string(), v.regex(/^(\d|1[0-2]|unlimited)$/)),
} satisfies { [Name in keyof Settings]: v.GenericSchema<Settings[Name]> };

export const SettingsShape = v.partial(v.object(SETTINGS));
export const MilestoneShape = v.pipe(v.string(), v.regex(/^[a-z\d-]{1,40}$/));
export const TimesShape = v.record(v.string(), amount);

/** Outside the database, a deal is its link. */
const played = { deal: v.string(), kind: v.picklist(DEAL_KINDS), playedAt: amount };

const save = {
  ...played,
  actions: v.string(),
  cursor: count,
  arrivedWon: v.optional(v.boolean()),
  status: v.picklist(["playing", "won", "lost"]),
  founded: count,
  seconds: amount,
};

const result = { ...played, lostAt: v.optional(amount), score: count, unaidedScore: v.optional(count) };

const attempt = { seconds: amount, hints: count, undos: count, playedOut: v.boolean(), helped: v.boolean() };

export const SaveShape = v.object({ ...save, tries: v.array(v.object(attempt)) });
export type PortableSave = v.InferOutput<typeof SaveShape>;

export const ResultShape = v.object({
  ...result,
  cost: v.optional(amount),
  wins: v.array(v.object({ ...attempt, at: amount, moves: count })),
});
export type PortableResult = v.InferOutput<typeof ResultShape>;

const one = v.literal(1);

export const Settings1Shape = v.object({ v: one, ...SettingsShape.entries });

export const Save1Shape = v.object({
  v: one,
  ...save,
  /** 0 is the player's own attempt. Shared positions and imported rivals count up from 1. */
  branch: count,
  /** Present from a restart, which put the cursor back to 0, until the next move or redo. */
  secondsBeforeRestart: v.optional(amount),
  helped: v.boolean(),
});

export const Result1Shape = v.object({
  v: one,
  ...result,
  win: v.optional(v.object({ at: amount, seconds: amount, moves: count, helped: v.boolean() })),
});

/** The key of the save to open. */
export const Current1Shape = v.object({ v: one, save: v.string() });

export function versionOf(record: unknown): number | undefined {
  return v.is(v.object({ v: v.number() }), record) ? record.v : undefined;
}
