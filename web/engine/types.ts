/** The engine's nouns. */

import type { DealInfo, PileId } from "#wasm/table";

export type {
  CardView,
  GameInfo,
  Kin as TwinAndBases,
  Move,
  PileId,
  PileView,
  RefusalCode as Refusal,
  Shift,
  View,
} from "#wasm/table";

/** The canonical text that names a deal or a position. Only the core looks inside one. */
export type Link = string;

export type Deal = DealInfo;

/** A pile's top `count` cards. */
export interface Grab {
  pile: PileId;
  count: number;
}
