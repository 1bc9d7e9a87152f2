/** What the board needs of the page around it. The board makes no move and holds no words. */

import type { Grab, PileId, PileView, TwinAndBases, View } from "../engine/types.ts";
import type { LayoutOptions } from "./layout.ts";
import type { PACES } from "./motion.ts";

/** Something that the player should be told, for the host to put into words. */
export type Remark =
  /** `faces` are bottom first. */
  | { code: "pickedUp"; faces: string[] }
  | { code: "putBack" }
  | { code: "spread"; pile: PileId }
  /** A buried card is lit, with its twin in `pile` and as many cards to go on as `bases` says. */
  | { code: "found"; card: string; pile: PileId; bases: number }
  /** A spread or a found card is no longer shown. */
  | { code: "gathered" }
  /** Some column is too long to read. */
  | { code: "squeezed" }
  /** A run was touched while the run shortcut is off. */
  | { code: "runsOff" }
  /** The keys have reached a card, at `place` from the top of a pile of `height`. */
  | { code: "reading"; card: string; place: number; height: number; lifted: boolean };

export interface BoardOptions extends LayoutOptions {
  speed: keyof typeof PACES;
  runs: boolean;
  tapToSelect: boolean;
  slowDoubleTaps: boolean;
}

export interface BoardHost {
  /** Plays cards to their best place, or draws. Returns whether a move was made. */
  tap(grab: Grab): boolean;
  /** Returns whether a move was made. */
  carry(grab: Grab, to: PileId): boolean;
  /** The twin of the card with this id, and the cards that it could go on. */
  twinAndBases(id: number): TwinAndBases;
  remark(remark: Remark): void;
  /** What a screen reader calls a pile. */
  label(pile: PileView, view: View): string;
}
