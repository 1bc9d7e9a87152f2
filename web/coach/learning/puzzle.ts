/** A puzzle being played: whether it can still be won, and help in two stages. */

import puzzles from "../../../data/puzzles.json";
import { readMoves } from "../../engine/moves.ts";
import type { Finding } from "../../engine/solver.ts";
import { withTable } from "../../engine/table.ts";
import type { Grab, Link, Move, PileId } from "../../engine/types.ts";
import type { Coach, Listener } from "../coach.ts";

export interface Puzzle {
  link: Link;
  solution: string;
  /** How many are left to put up. */
  cards: number;
}

/** Easiest first. Links and progress name a puzzle by its place here, counted from 1. */
export const PUZZLES: Puzzle[] = puzzles;

const SECONDS = 10;

export class PuzzleTry {
  /** Whether any of the answer has been shown. A nudge is not part of it. */
  shown = false;
  /** The latest cursor, on the line in play, that is known to be winnable. */
  private safe = Infinity;

  constructor(
    private readonly coach: Coach,
    { link, solution }: Puzzle,
  ) {
    coach.oracle.learn(link, { verdict: "winnable", moves: readMoves(solution) });
  }

  /** Judges the position shown. It must be called at each one. */
  judge(listener: Listener<Finding>): void {
    const { game, oracle } = this.coach;
    const { cursor } = game.view;
    this.safe = Math.max(game.span.first, Math.min(this.safe, cursor - 1));
    this.coach.ask((signal) => oracle.find(game.position, SECONDS, signal, "one"), {
      ...listener,
      answer: (finding) => {
        if (finding.verdict === "winnable") this.safe = cursor;
        listener.answer(finding);
      },
    });
  }

  /** The first move of a win from the position shown. */
  firstOf(win: Move[]): { from: Grab; to: PileId; card: string } {
    const [shift] = withTable(this.coach.game.position.link, (table) => table.play(win.slice(0, 1)));
    if (!shift?.card) throw new Error("a puzzle's win moves no card");
    return { from: { pile: shift.from, count: 1 }, to: shift.to, card: shift.card.face };
  }

  /** Undoes to where a win was last known. */
  goBack(): void {
    this.coach.game.seek(this.safe, "undone");
  }
}
