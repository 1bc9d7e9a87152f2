/** A lesson is a position and the moves to make from it. Where the player stands in it is read from the cards alone. */

import { movesIn, type Position, Table } from "../engine/table.ts";
import type { Line, PileView, View } from "../engine/types.ts";
import type { Instruction, LessonScript } from "../game/activity.ts";
import type { Marked } from "../game/game.ts";

export type Place =
  | { at: "step"; index: number; instruction: Instruction }
  | { at: "slip"; instruction: Instruction }
  | { at: "astray" }
  | { at: "end" };

export class LessonPlaces {
  private readonly places = new Map<string, Place>();

  /** Throws if the core refuses an instruction. */
  constructor({ link, steps }: LessonScript) {
    const table = Table.open(link);
    steps.forEach((instruction, index) => {
      if (instruction.slip) {
        table.play(movesFor(table, instruction.slip));
        this.places.set(shapeOf(table.view), { at: "slip", instruction: instruction.slip });
        table.seek(table.view.cursor - 1);
      }
      // A run may be carried a card at a time.
      for (const move of movesIn(movesFor(table, instruction))) {
        this.places.set(shapeOf(table.view), { at: "step", index, instruction });
        table.play(move);
      }
    });
    this.places.set(shapeOf(table.view), { at: "end" });
    table.free();
  }

  placeOf(view: View): Place {
    return this.places.get(shapeOf(view)) ?? { at: "astray" };
  }
}

/** The move that an instruction means. There is none if its cards cannot be reached. */
export function markFor(position: Position, { card, to }: Instruction): Marked | undefined {
  if (!card) return { from: "s", count: 1, moves: "d" };
  const { piles } = position.view;
  const isWanted = ({ kind, cards }: PileView): boolean =>
    to === "up" ? kind === "foundation" : kind === "column" && (cards.at(-1)?.face ?? "empty") === to;
  for (const { id, cards, destinations } of piles) {
    for (const [depth, places] of destinations.entries()) {
      const target = piles.find((pile) => places.includes(pile.id) && isWanted(pile));
      if (!target || cards.at(-1 - depth)?.face !== card) continue;
      const carry = position.planCarry({ pile: id, count: depth + 1 }, target.id);
      if ("moves" in carry) return { from: id, count: depth + 1, to: target.id, moves: carry.moves };
    }
  }
  return undefined;
}

function movesFor(table: Table, instruction: Instruction): Line {
  const moves = markFor(table, instruction)?.moves;
  if (!moves) throw new Error(`${instruction.say} cannot be played`);
  return moves;
}

/** The same for positions that differ only in the order of their piles. */
function shapeOf({ piles }: View): string {
  return piles
    .map(({ kind, cards }) => `${kind} ${cards.map(({ face }) => face)}`)
    .sort()
    .join(" ");
}
