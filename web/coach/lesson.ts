/** A lesson is a position and the moves to make from it. Where the player stands in it is read from the cards alone. */

import lessons from "../../data/lessons.json";
import { type Position, Table } from "../engine/table.ts";
import type { Link, Move, PileView, View } from "../engine/types.ts";
import type { Game, Marked } from "../game/game.ts";

/** A move named by its cards, so that it holds whichever empty column was used. With no card, it is a draw. */
export interface Instruction {
  /** The key of a message. */
  say: string;
  card?: string;
  /** "up", "empty", or the card to build on. */
  to?: string;
}

export interface LessonScript {
  id: string;
  title: string;
  link: Link;
  /** A slip is a wrong move that has an answer of its own. */
  steps: (Instruction & { slip?: Instruction })[];
  moral: string;
}

export const LESSONS: LessonScript[] = lessons;

export type Place =
  | { at: "step"; index: number; instruction: Instruction }
  | { at: "slip"; instruction: Instruction }
  | { at: "astray" }
  | { at: "end" };

/** Returns whether there is such a lesson. They are counted from 1. */
export function beginLesson(game: Game, number: number): boolean {
  const link = LESSONS[number - 1]?.link;
  if (link) game.begin({ name: "lesson", link, number, count: LESSONS.length, done: false });
  return Boolean(link);
}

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

/** The move that an instruction means. There is none if its cards cannot be reached. */
export function markFor(position: Position, { card, to }: Instruction): Marked | undefined {
  if (!card) return { from: "s", count: 1, moves: ["d"] };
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

function movesFor(table: Table, instruction: Instruction): Move[] {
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
