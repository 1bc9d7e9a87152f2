/** Checks records that come from outside. Each `read` function throws if its record is damaged. */

import * as v from "valibot";
import { countRestarts } from "../engine/actions.ts";
import { readPlainLink } from "../engine/links.ts";
import { redealChoices } from "../engine/rules.ts";
import { withTable } from "../engine/table.ts";
import type { Deal, Link } from "../engine/types.ts";
import {
  BACKS,
  type Choices,
  DEAL_KINDS,
  type Deletion,
  FELTS,
  LANGUAGES,
  LEVELS,
  type Result,
  type Save,
  type Settings,
  SPEEDS,
  THEMES,
} from "./formats.ts";
import { joinResults } from "./join-results.ts";
import { saveId } from "./saves.ts";

/** Records that have been checked, and can be merged. */
export interface Incoming {
  saves: Save[];
  results: Result[];
  helped: Link[];
  choices: Choices;
  milestones: string[];
  deletions: Deletion[];
  /** The id of the one among the saves that is to be opened. */
  current?: string;
}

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
  slowDoubleTaps: v.boolean(),
  singleKeys: v.boolean(),
  runs: v.boolean(),
  autoplay: v.boolean(),
  liveVerdict: v.boolean(),
  chanceMeter: v.boolean(),
  winnableGames: v.array(v.string()),
  level: v.picklist(LEVELS),
  redeals: v.pipe(
    v.string(),
    v.check((count) => redealChoices().includes(count)),
  ),
} satisfies { [Name in keyof Settings]: v.GenericSchema<Settings[Name]> };

export const SettingsShape = v.partial(v.object(SETTINGS));
export const TimesShape = v.record(v.string(), amount);

/** Outside the database, a deal is its link. */
const played = { deal: v.string(), kind: v.picklist(DEAL_KINDS), playedAt: amount };

const spent = { hints: count, undos: count, retries: v.exactOptional(count) };
const attempt = { ...spent, seconds: amount, playedOut: v.boolean(), helped: v.boolean() };

const name = v.pipe(count, v.maxValue(2 ** 32 - 1));
const version = v.array(v.strictTuple([name, name]));

export const SaveShape = v.object({
  ...played,
  actions: v.string(),
  cursor: count,
  arrivedWon: v.optional(v.boolean()),
  status: v.picklist(["playing", "won", "lost"]),
  founded: count,
  seconds: amount,
  tries: v.array(v.object(attempt)),
  spent: v.exactOptional(v.object(spent)),
  challenge: v.exactOptional(v.object({ ...spent, moves: count, seconds: count, helped: v.boolean() })),
  sharedAt: v.exactOptional(count),
  descent: v.optional(v.object({ version, line: name })),
});

export const ResultShape = v.object({
  ...played,
  lostAt: v.optional(amount),
  score: count,
  unaidedScore: v.optional(count),
  cost: v.optional(amount),
  review: v.exactOptional(
    v.object({
      moves: count,
      accuracy: v.pipe(count, v.maxValue(100)),
      mistake: v.exactOptional(v.string()),
    }),
  ),
  wins: v.array(v.object({ ...attempt, at: amount, moves: count })),
  wonElsewhere: v.optional(v.boolean()),
  generation: v.optional(count),
});

export const DeletionShape = v.object({
  deal: v.string(),
  kind: v.picklist(["link", "position"]),
  version,
  result: v.optional(ResultShape),
});

export function nothingIncoming(): Incoming {
  return { saves: [], results: [], helped: [], choices: {}, milestones: [], deletions: [] };
}

export function readSave(record: unknown): Save {
  const { arrivedWon, ...save } = v.parse(SaveShape, record);
  const deal = readDeal(save.deal);
  if (save.tries.length !== countRestarts(save.actions) + 1) throw new Error("tries and restarts differ");
  // The replay has the last word on how the game stands, and on the spelling that merging compares.
  const [actions, { status, founded }] = withTable(
    { ...save, deal },
    (table) => [table.actions, table.view] as const,
  );
  return {
    id: saveId(deal.link),
    ...save,
    deal,
    actions,
    status,
    founded,
    ...(arrivedWon && { arrivedWon }),
  };
}

export function readResult(record: unknown): Result {
  const parsed = v.parse(ResultShape, record);
  const result = { ...parsed, deal: readDeal(parsed.deal) };
  return joinResults(result, result);
}

export function readDeletion(record: unknown): Deletion {
  const { result, ...deletion } = v.parse(DeletionShape, record);
  return { ...deletion, deal: readDeal(deletion.deal), ...(result && { result: readResult(result) }) };
}

export function readMilestone(name: unknown): string {
  return v.parse(v.pipe(v.string(), v.regex(/^[a-z\d-]{1,40}$/)), name);
}

export function readDeal(link: unknown): Deal {
  const reading = readPlainLink(v.parse(v.string(), link));
  if (!reading || reading.deal.link !== link) throw new Error("this is not a deal's own link");
  return reading.deal;
}

export function formatOf(record: unknown): number | undefined {
  return v.is(v.object({ v: v.number() }), record) ? record.v : undefined;
}
