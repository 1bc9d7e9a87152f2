/** A position played without being saved or counted. */

import { Table } from "../engine/table.ts";
import type { Link, Move, Shift } from "../engine/types.ts";
import type { Playable } from "./playable.ts";

export class Practice implements Playable {
  readonly table: Table;
  readonly first: number;

  /** `byHand` turns off autoplay and the finish. */
  constructor(
    position: Link,
    readonly byHand: boolean,
  ) {
    this.table = Table.open(position);
    this.first = this.table.view.cursor;
  }

  play(actions: Move[][]): Shift[] {
    return actions.flatMap((moves) => this.table.play(moves));
  }

  seek(cursor: number): Shift[] {
    return this.table.seek(cursor);
  }

  restart(): void {
    this.table.seek(this.first);
  }
}
