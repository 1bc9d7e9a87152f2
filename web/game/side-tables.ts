/** The activities over play, each with cards of its own. The last is shown, and ending it returns to the one before. */

import { Table } from "../engine/table.ts";
import { type Aside, type SavedActivity, takesMoves } from "./activity.ts";

export interface SideTable {
  activity: Aside;
  table: Table;
  /** Undo goes back no further than this cursor. */
  first: number;
}

export class SideTables {
  readonly stack: SideTable[] = [];

  /** `ending` is told of each table before its cards are put away. */
  constructor(private readonly ending: (side: SideTable) => void) {}

  get top(): SideTable | undefined {
    return this.stack.at(-1);
  }

  /** A replay begins over what it shows, practice over its review, and all else over play. */
  begin(activity: Aside): void {
    const table = Table.open(activity.link);
    if (activity.name !== "replay") this.endFrom(activity.name === "practice" ? 1 : 0);
    else {
      if (this.top?.activity.name === "replay") this.endFrom(-1);
      table.seek(activity.first);
    }
    this.stack.push({ activity, table, first: activity.name === "review" ? 0 : table.view.cursor });
  }

  /** Those that have not ended since they were saved are left as they are. */
  restore(saved: SavedActivity[]): void {
    const ended = this.stack.findIndex(({ activity: { name, link } }, index) => {
      const other = saved[index]?.activity;
      return other?.name !== name || other.link !== link;
    });
    if (ended >= 0) this.endFrom(ended);
    for (const { actions, cursor, ...rest } of saved.slice(this.stack.length))
      this.stack.push({ ...rest, table: Table.restore(rest.activity.link, actions, cursor) });
  }

  /** Ends the top one, and any beneath it that take no moves. */
  endToPlayed(): void {
    this.stack.pop()?.table.free();
    this.endFrom(this.stack.findLastIndex(({ activity }) => takesMoves(activity)) + 1);
  }

  endFrom(index: number): void {
    for (const side of this.stack.splice(index)) {
      this.ending(side);
      side.table.free();
    }
  }
}
