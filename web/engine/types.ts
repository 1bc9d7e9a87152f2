/** The engine's nouns. */

import type { PileId } from "#wasm/table";

export type {
  CardView,
  DealInfo as Deal,
  GameInfo,
  Kin as TwinAndBases,
  PileId,
  PileView,
  RefusalCode as Refusal,
  Shift,
  View,
} from "#wasm/table";

/** The canonical text that names a deal or a position. Only the core looks inside one. */
export type Link = string;

/** No move, one, or several. A draw from a stock whose order is unknown is the card that came, such as `7H`. */
export type Line = string;

/** A pile's top `count` cards. */
export interface Grab {
  pile: PileId;
  count: number;
}
