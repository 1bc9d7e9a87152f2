/** A copy of a game to step through. Watching it never changes the original. */

import type { Table } from "../engine/table.ts";
import type { Move, Shift } from "../engine/types.ts";
import type { Playable } from "./playable.ts";

export class Replay {
  private constructor(
    readonly table: Table,
    /** The cursors that can be shown. */
    readonly first: number,
    readonly last: number,
    /** The copy is the original up to this cursor, and then plays `line`. */
    private readonly branch: number,
    private readonly line: Move[][],
  ) {}

  /** The try in effect, undone actions included, standing where the original does. */
  static of({ table, first }: Playable): Replay {
    const { tryStart, tryEnd } = table.view;
    return new Replay(table.copy(), Math.max(first, tryStart), tryEnd, tryEnd, []);
  }

  /** A replay of other actions, from the position that this one shows. */
  branchInto(line: Move[][]): Replay {
    const { cursor } = this.table.view;
    const table = this.table.copy();
    for (const moves of line) table.play(moves);
    table.seek(cursor);
    const branch = Math.min(this.branch, cursor);
    return new Replay(table, cursor, cursor + line.length, branch, [...this.lineSoFar(), ...line]);
  }

  seek(cursor: number): Shift[] {
    return this.table.seek(cursor);
  }

  /** Brings the original to the position shown. */
  handTo(original: Playable): void {
    original.seek(Math.min(this.branch, this.table.view.cursor));
    original.play(this.lineSoFar());
  }

  private lineSoFar(): Move[][] {
    return this.line.slice(0, Math.max(0, this.table.view.cursor - this.branch));
  }
}
