import type { Table } from "../engine/table.ts";
import type { Move, Shift } from "../engine/types.ts";

/** A game that takes moves: the player's attempt, or a practice position. */
export interface Playable {
  readonly table: Table;
  /** The lowest cursor that undo may reach. */
  readonly first: number;
  /** Plays each list of legal moves as one action. */
  play(actions: Move[][]): Shift[];
  seek(cursor: number): Shift[];
  restart(): void;
}
