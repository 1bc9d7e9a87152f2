/** Everything that is stored. A released format must open for ever: see docs/maintainers/storage.md before changing one. */

import type { Deal } from "../engine/types.ts";

export const FORMAT_VERSION = 2;

export const LEVELS = ["gentle", "easy", "medium", "hard"] as const;
export type Level = (typeof LEVELS)[number];

/** How the player came by a deal, the most telling last. "position" is someone else's moves. */
export const DEAL_KINDS = ["link", "any", "winnable", ...LEVELS, "daily", "position"] as const;
export type DealKind = (typeof DEAL_KINDS)[number];

export interface Spent {
  hints: number;
  undos: number;
  /** How many tries came before. Play from formats 1 and 2 cannot tell. */
  retries?: number;
}

/** One run from the deal, with the deal's tally as it stood at the run's last move. A restart begins the next. */
export interface Try extends Spent {
  seconds: number;
  playedOut: boolean;
  /** Whether anything that sees hidden cards had been used on the deal. */
  helped: boolean;
}

/** For each sitting at a game, how many of its changes a save descends from. Sorted by sitting. */
export type Version = [sitting: number, changes: number][];

export interface Save {
  /** Made by `freshSave`, and of no meaning on another device. */
  id: string;
  deal: Deal;
  kind: DealKind;
  actions: string;
  cursor: number;
  /** One more than there are restarts among the actions. */
  tries: Try[];
  /** On the whole deal so far. Formats 1 and 2 have none. */
  spent?: Spent;
  /** The result that a friend has asked the player to beat. */
  challenge?: Claim;
  paused?: boolean;
  /** For a shared position, the cursor at which it arrived. */
  sharedAt?: number;
  /** A link that arrived already won: nothing done with it counts. */
  arrivedWon?: boolean;
  status: "playing" | "won" | "lost";
  founded: number;
  /** The clock of the try in effect. It runs on through the review of a win, whose try keeps its time. */
  seconds: number;
  /** When the actions or the cursor last changed. */
  playedAt: number;
  /** `line` is a hash of where the save stood at that version. Only storage reads or sets these two fields. */
  descent?: { version: Version; line: number };
  /** It came by a file or a link, and has not been played here since. */
  imported?: boolean;
}

/** Always one real game. */
export interface Win extends Try {
  at: number;
  moves: number;
}

/** A result that travels in a link. Anyone can forge one, so it counts in no statistic. */
export type Claim = Pick<Win, "moves" | "seconds" | "hints" | "undos" | "helped" | "retries">;

/** How a deal went. There is one for each deal, so no deal can count twice. */
export interface Result {
  deal: Deal;
  /** Version 1 also recorded play from shared positions. Those results are kept apart, as "position". */
  kind: DealKind;
  playedAt: number;
  /** When it was first lost or given up. */
  lostAt?: number;
  /** The most cards that were ever up. */
  score: number;
  /** The most with no hint, Play out or help, if that is fewer. */
  unaidedScore?: number;
  /** What a review in format 2 found the player's choices to have cost. It is kept, but no longer shown. */
  cost?: number;
  /** That of the longest game to be reviewed. `mistake` is the position before its biggest, if that was big. */
  review?: { moves: number; accuracy: number; mistake?: string };
  /** Those that are the first or the best in some way, earliest first. */
  wins: Win[];
  /** It was won on another device, whose link had no room for the win itself. */
  wonElsewhere?: boolean;
  /** How often the deal's result had been deleted before this one began. */
  generation?: number;
}

/** What has been deleted of a deal: the saves that `version` covers, and a result. */
export interface Deletion {
  deal: Deal;
  /** Shared positions are deleted apart from the player's own games. */
  kind: "link" | "position";
  version: Version;
  result?: Result;
}

export const LANGUAGES = ["en", "de", "es", "fr", "ja", "pt-BR"] as const;
export type Language = (typeof LANGUAGES)[number];

export const THEMES = ["system", "light", "dark", "contrast"] as const;
export const FELTS = ["green", "blue", "wine", "slate"] as const;
export const BACKS = ["rings", "lattice", "scales"] as const;
export const SPEEDS = ["slow", "normal", "fast", "off"] as const;

export interface Settings {
  language: Language | "browser";
  theme: (typeof THEMES)[number];
  felt: (typeof FELTS)[number];
  back: (typeof BACKS)[number];
  speed: (typeof SPEEDS)[number];
  largePrint: boolean;
  showClock: boolean;
  /** Whether the player has been told how to read a squeezed column. */
  toldOfSpread: boolean;
  fourColours: boolean;
  leftHanded: boolean;
  sound: boolean;
  tapToSelect: boolean;
  slowDoubleTaps: boolean;
  singleKeys: boolean;
  runs: boolean;
  autoplay: boolean;
  liveVerdict: boolean;
  chanceMeter: boolean;
  /** The games whose new deals are winnable ones. */
  winnableGames: string[];
  level: Level;
  redeals: string;
}

/** The settings that the player has changed, and when, so that the later of two choices wins a merge. */
export type Choices = { [Name in keyof Settings]?: { value: Settings[Name]; at: number } };
