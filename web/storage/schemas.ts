/** The fields of every record, as an export has them. The types of the stored records follow from these. */

import * as v from "valibot";
import { redealChoices } from "../engine/rules.ts";
import type { Deal } from "../engine/types.ts";
import { DEAL_KINDS, LANGUAGES, LEVELS, LOOKS } from "./formats.ts";
import { DEFAULT_SETTINGS } from "./settings.ts";

/** Outside the database, a deal is its link. */
type Stored<Shape extends v.GenericSchema> = Omit<v.InferOutput<Shape>, "deal"> & { deal: Deal };

export const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));
const count = v.pipe(amount, v.integer());
const name = v.pipe(count, v.maxValue(2 ** 32 - 1));

/** For each sitting at a game, how many of its changes a save descends from. Sorted by sitting. */
const version = v.array(v.strictTuple([name, name]));
export type Version = v.InferOutput<typeof version>;

/** `retries` is how many tries came before. Play from formats 1 and 2 cannot tell. */
const spent = v.object({ hints: count, undos: count, retries: v.exactOptional(count) });
export type Spent = v.InferOutput<typeof spent>;

/**
 * One run from the deal, with the deal's tally as it stood at the run's last move. A restart begins the next.
 * It is `helped` if anything that sees hidden cards had been used on the deal.
 */
const attempt = v.object({ ...spent.entries, seconds: amount, playedOut: v.boolean(), helped: v.boolean() });
export type Try = v.InferOutput<typeof attempt>;

/** Always one real game. */
const win = v.object({ ...attempt.entries, at: amount, moves: count });
export type Win = v.InferOutput<typeof win>;

/** A result that travels in a link. Anyone can forge one, so it counts in no statistic. */
const claim = v.object({ ...spent.entries, moves: count, seconds: count, helped: v.boolean() });
export type Claim = v.InferOutput<typeof claim>;

/** `playedAt` is when the actions or the cursor last changed. */
const played = { deal: v.string(), kind: v.picklist(DEAL_KINDS), playedAt: amount };

export const SaveShape = v.object({
  ...played,
  actions: v.string(),
  cursor: count,
  /** A link that arrived already won: nothing done with it counts. */
  arrivedWon: v.optional(v.boolean()),
  status: v.picklist(["playing", "won", "lost"]),
  founded: count,
  /** The clock of the try in effect. It runs on through the review of a win, whose try keeps its time. */
  seconds: amount,
  /** One more than there are restarts among the actions. */
  tries: v.array(attempt),
  /** On the whole deal so far. Formats 1 and 2 have none. */
  spent: v.exactOptional(spent),
  /** The result that a friend has asked the player to beat. */
  challenge: v.exactOptional(claim),
  /** For a shared position, the cursor at which it arrived. */
  sharedAt: v.exactOptional(count),
  /** `line` is a hash of where the save stood at that version. Only storage reads or sets this. */
  descent: v.optional(v.object({ version, line: name })),
});

/** These fields have no meaning on another device. */
export interface Save extends Stored<typeof SaveShape> {
  id: string;
  paused?: boolean;
  /** It came by a file or a link, and has not been played here since. Only storage sets this. */
  imported?: boolean;
}

/**
 * How a deal went. There is one for each deal, so no deal can count twice.
 * Version 1 also recorded play from shared positions. Those results are kept apart, as kind "position".
 */
export const ResultShape = v.object({
  ...played,
  /** When it was first lost or given up. */
  lostAt: v.optional(amount),
  /** The most cards that were ever up. */
  score: count,
  /** The most with no hint, Play out or help, if that is fewer. */
  unaidedScore: v.optional(count),
  /** What a review in format 2 found the player's choices to have cost. It is kept, but no longer shown. */
  cost: v.optional(amount),
  /** That of the longest game to be reviewed. `mistake` is the position before its biggest, if that was big. */
  review: v.exactOptional(
    v.object({
      moves: count,
      accuracy: v.pipe(count, v.maxValue(100)),
      mistake: v.exactOptional(v.string()),
    }),
  ),
  /** Those that are the first or the best in some way, earliest first. */
  wins: v.array(win),
  /** It was won on another device, whose link had no room for the win itself. */
  wonElsewhere: v.optional(v.boolean()),
  /** How often the deal's result had been deleted before this one began. */
  generation: v.optional(count),
});
export type Result = Stored<typeof ResultShape>;

/** What has been deleted of a deal: the saves that `version` covers, and a result. */
export const DeletionShape = v.object({
  deal: v.string(),
  /** Shared positions are deleted apart from the player's own games. */
  kind: v.picklist(["link", "position"]),
  version,
  result: v.optional(ResultShape),
});
export type Deletion = Omit<Stored<typeof DeletionShape>, "result"> & { result?: Result };

/** A setting that is not named here is a switch. */
export const SettingsShape = v.partial(
  v.object({
    ...v.entriesFromList(Object.keys(DEFAULT_SETTINGS), v.boolean()),
    ...Object.fromEntries(Object.entries(LOOKS).map(([look, values]) => [look, v.picklist(values)])),
    language: v.picklist([...LANGUAGES, "browser"]),
    winnableGames: v.array(v.string()),
    level: v.picklist(LEVELS),
    redeals: v.lazy(() => v.picklist(redealChoices())),
  }),
);
