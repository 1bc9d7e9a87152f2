/** A lesson is a position and the moves to make from it. Where the player stands in it is read from the cards alone. */

import lessons from "../../../data/lessons.json";
import { Table } from "../../engine/table.ts";
import type { Grab, Link, Move, PileId, PileView, View } from "../../engine/types.ts";

/** A move named by its cards, so that it holds whichever empty column was used. With no card, it is a draw. */
export interface Instruction {
  /** The key of a message. */
  say: string;
  card?: string;
  /** "up", "empty", or the card to build on. */
  to?: string;
}

export interface Lesson {
  id: string;
  title: string;
  link: Link;
  /** A slip is a wrong move that has an answer of its own. */
  steps: (Instruction & { slip?: Instruction })[];
  moral: string;
}

export const LESSONS: Lesson[] = lessons;

export type Place =
  | { at: "step"; index: number; instruction: Instruction }
  | { at: "slip"; instruction: Instruction }
  | { at: "astray" }
  | { at: "end" };

export interface Gesture {
  from: Grab;
  /** A draw has none. */
  to?: PileId;
}

export class Route {
  private readonly places = new Map<string, Place>();

  /** Throws if the core refuses an instruction. */
  constructor({ link, steps }: Lesson) {
    const table = Table.open(link);
    steps.forEach((instruction, index) => {
      if (instruction.slip) {
        table.play(movesFor(table, instruction.slip));
        this.places.set(shapeOf(table.view), { at: "slip", instruction: instruction.slip });
        table.seek(table.view.cursor - 1);
      }
      // A run may be carried a card at a time.
      for (const move of movesFor(table, instruction)) {
        this.places.set(shapeOf(table.view), { at: "step", index, instruction });
        table.play([move]);
      }
    });
    this.places.set(shapeOf(table.view), { at: "end" });
    table.free();
  }

  placeOf(view: View): Place {
    return this.places.get(shapeOf(view)) ?? { at: "astray" };
  }
}

/** The piles that an instruction means, if its cards can be reached. */
export function gestureFor({ piles }: View, { card, to }: Instruction): Gesture | undefined {
  if (!card) return { from: { pile: "s", count: 1 } };
  const isWanted = ({ kind, cards }: PileView): boolean =>
    to === "up" ? kind === "foundation" : kind === "column" && (cards.at(-1)?.face ?? "empty") === to;
  for (const { id, cards, destinations } of piles) {
    for (const [depth, places] of destinations.entries()) {
      const target = piles.find((pile) => places.includes(pile.id) && isWanted(pile));
      if (target && cards.at(-1 - depth)?.face === card)
        return { from: { pile: id, count: depth + 1 }, to: target.id };
    }
  }
  return undefined;
}

function movesFor(table: Table, instruction: Instruction): Move[] {
  const gesture = gestureFor(table.view, instruction);
  const plan =
    gesture && (gesture.to ? table.planCarry(gesture.from, gesture.to) : table.planTap(gesture.from));
  if (!plan || "refusal" in plan) throw new Error(`${instruction.say} cannot be played`);
  return plan.moves;
}

/** The same for positions that differ only in the order of their piles. */
function shapeOf({ piles }: View): string {
  return piles
    .map(({ kind, cards }) => `${kind} ${cards.map(({ face }) => face)}`)
    .sort()
    .join(" ");
}
