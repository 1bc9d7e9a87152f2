/** Everything that is stored. A released format must open for ever: see docs/formats.md before changing one. */

import * as v from "valibot";

export const FORMAT_VERSION = 1;

const version = v.literal(FORMAT_VERSION);
const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));
const count = v.pipe(amount, v.integer());

export const LEVELS = ["easy", "medium", "hard"] as const;
export type Level = (typeof LEVELS)[number];

/** How the player came by a deal. */
export const DEAL_KINDS = [...LEVELS, "winnable", "daily", "any", "link", "position"] as const;
export type DealKind = (typeof DEAL_KINDS)[number];

export const SaveFormat = v.object({
  v: version,
  deal: v.string(),
  /** 0 is the player's own attempt at the deal. Shared positions and imported rivals of it count up from 1. */
  branch: count,
  kind: v.picklist(DEAL_KINDS),
  actions: v.string(),
  cursor: count,
  seconds: amount,
  /** The clock before a restart, for as long as redo can take the restart back. */
  secondsBeforeRestart: v.optional(amount),
  /** Whether anything that sees hidden cards has been used on this deal. */
  helped: v.boolean(),
  /** A link that arrived already won: nothing done with it counts. */
  arrivedWon: v.optional(v.boolean()),
  status: v.picklist(["playing", "won", "lost"]),
  founded: count,
  playedAt: amount,
});
export type Save = v.InferOutput<typeof SaveFormat>;

const WinFormat = v.object({ at: amount, seconds: amount, moves: count, helped: v.boolean() });
export type Win = v.InferOutput<typeof WinFormat>;

/** How a deal went. There is one for each deal, so no deal can count twice. */
export const ResultFormat = v.object({
  v: version,
  deal: v.string(),
  kind: v.picklist(DEAL_KINDS),
  playedAt: amount,
  /** When it was first lost or given up. Only a win outranks this. */
  lostAt: v.optional(amount),
  /** The most cards that were ever up. */
  score: count,
  win: v.optional(WinFormat),
});
export type Result = v.InferOutput<typeof ResultFormat>;

export const SettingsFormat = v.object({
  v: version,
  theme: v.optional(v.picklist(["system", "light", "dark", "contrast"]), "system"),
  fourColours: v.optional(v.boolean(), false),
  leftHanded: v.optional(v.boolean(), false),
  sound: v.optional(v.boolean(), false),
  tapToSelect: v.optional(v.boolean(), false),
  runs: v.optional(v.boolean(), true),
  autoplay: v.optional(v.boolean(), true),
  liveVerdict: v.optional(v.boolean(), false),
  /** The games whose new deals are winnable ones. */
  winnableGames: v.optional(v.array(v.string()), ["maria"]),
  level: v.optional(v.picklist(LEVELS), "easy"),
  redeals: v.optional(v.pipe(v.string(), v.regex(/^(\d|1[0-2]|unlimited)$/)), "0"),
});
export type Settings = v.InferOutput<typeof SettingsFormat>;

/** Which save to open when the address names none. */
export const CurrentFormat = v.object({ v: version, save: v.string() });
