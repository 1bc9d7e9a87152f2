/** A game in the core, with its view kept and its refusals as codes. */

import { Table as CoreTable } from "#wasm/table";
import type { Grab, Line, Link, PileId, Refusal, Shift, TwinAndBases, View } from "./types.ts";

/** The moves that a gesture stands for, or why there are none. */
export type MovesOrRefusal = { moves: Line } | { refusal: Refusal };

/** A table's questions, without the calls that change it. */
export type Position = Pick<Table, "view" | "link" | "moves" | "planTap" | "planCarry" | "twinAndBases">;

export class Table {
  private cachedView: View | undefined;

  private constructor(private readonly core: CoreTable) {}

  /** Each of the link's moves can be undone. */
  static open(link: Link): Table {
    return new Table(new CoreTable(link));
  }

  /** Throws if the actions do not replay. */
  static restore(deal: Link, actions: string, cursor: number): Table {
    return new Table(CoreTable.restore(deal, actions, cursor));
  }

  get view(): View {
    this.cachedView ??= this.core.view();
    return this.cachedView;
  }

  get link(): Link {
    return this.core.link();
  }

  /** Every action, undone ones too, as `restore` takes them. */
  get actions(): string {
    return this.core.actions();
  }

  /** Those in effect, from the deal. */
  get moves(): Line {
    return this.core.moves();
  }

  /** The cursors at which a line of play ends: before each restart or jump back, and after the last action. */
  get lineEnds(): number[] {
    return this.core.lineEnds();
  }

  planTap({ pile, count }: Grab): MovesOrRefusal {
    return movesOrRefusal(() => this.core.planTap(pile, count));
  }

  planCarry({ pile, count }: Grab, to: PileId): MovesOrRefusal {
    return movesOrRefusal(() => this.core.planCarry(pile, count, to));
  }

  /** The moves, then the safe cards if `autoplay` is on, then the finish if it is due. */
  withFollowUp(moves: Line, autoplay: boolean): Line {
    return this.core.withFollowUp(moves, autoplay);
  }

  /** The twin of the card with this id, and the cards that it could go on. */
  twinAndBases(id: number): TwinAndBases {
    return this.core.kin(id);
  }

  /** Plays legal moves as one action. */
  play(moves: Line): Shift[] {
    return this.changing().play(moves);
  }

  /** Goes to where legal moves lead from the deal, as one action. */
  jump(line: Line): void {
    this.changing().jump(line);
  }

  restart(): void {
    this.changing().restart();
  }

  /** Undoes or redoes until `cursor` actions are in effect. A single step gives the cards that moved. */
  seek(cursor: number): Shift[] {
    const distance = cursor - this.view.cursor;
    if (Math.abs(distance) === 1) return distance > 0 ? this.changing().redo() : this.changing().undo();
    this.changing().seek(cursor);
    return [];
  }

  free(): void {
    this.core.free();
  }

  private changing(): CoreTable {
    this.cachedView = undefined;
    return this.core;
  }
}

export interface Saved {
  deal: { link: Link };
  actions: string;
  cursor: number;
}

/** Opens a link or a saved game for as long as it is used. Throws if it does not replay. */
export function withTable<Result>(game: Link | Saved, use: (table: Table) => Result): Result {
  const table =
    typeof game === "string" ? Table.open(game) : Table.restore(game.deal.link, game.actions, game.cursor);
  try {
    return use(table);
  } finally {
    table.free();
  }
}

export function viewOf(game: Link | Saved): View {
  return withTable(game, ({ view }) => view);
}

export function movesIn(line: Line): Line[] {
  return line ? line.split(".") : [];
}

function movesOrRefusal(ask: () => Line): MovesOrRefusal {
  try {
    return { moves: ask() };
  } catch (error) {
    if (error instanceof Error && "refusal" in error) return { refusal: error.refusal as Refusal };
    throw error;
  }
}
