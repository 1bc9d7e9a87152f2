/** What the board needs of the page around it. The board makes no move and holds no words. */

import type { PileView, View } from "#wasm/table";
import type { Grab } from "./scene.ts";

/** Something that the player should be told, for the host to put into words. */
export type Remark =
  /** `faces` are bottom first. */
  | { code: "pickedUp"; faces: string[] }
  | { code: "putBack" }
  | { code: "spread"; pile: string }
  | { code: "gathered" }
  /** A run was touched while the run shortcut is off. */
  | { code: "runsOff" }
  /** The keys have reached a card, at `place` from the top of a pile of `height`. */
  | { code: "reading"; face: string; place: number; height: number; lifted: boolean };

export interface BoardHost {
  /** Plays cards to their best place, or draws. Returns whether a move was made. */
  tap(grab: Grab): boolean;
  /** Returns whether a move was made. */
  carry(grab: Grab, to: string): boolean;
  remark(remark: Remark): void;
  /** What a screen reader calls a pile. */
  label(pile: PileView, view: View): string;
}
