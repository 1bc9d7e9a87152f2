/** Marks a step on the table until the position changes. A tap on its cards plays it. */

import type { Board } from "../../board/board.ts";
import type { Mark, Step } from "../../engine/solver.ts";
import type { Game } from "../../game/game.ts";

/** A step to make or, with no moves of its own, a mistake that was made. */
type Pointed = Step | (Mark & { moves?: never });

export class Pointing {
  private marks: { hint?: Pointed | undefined; review?: Pointed | undefined } = {};

  constructor(
    private readonly game: Game,
    private readonly board: Board,
  ) {
    game.onChange(() => {
      this.marks = {};
      this.draw();
    });
  }

  /** A hint's mark covers a review's. */
  set(owner: "hint" | "review", mark: Pointed | undefined): void {
    if (mark === this.marks[owner]) return;
    this.marks[owner] = mark;
    this.draw();
  }

  private draw(): void {
    const mark = this.marks.hint ?? this.marks.review;
    const step = mark?.moves && mark;
    const tone = step ? undefined : "mistake";
    this.game.marked = step?.card ? step : undefined;
    if (step) document.body.dataset.hint = step.move;
    else delete document.body.dataset.hint;
    if (!mark) this.board.suggest();
    else if (!mark.card) this.board.suggest({ from: { pile: "s", count: 1 }, tone });
    else this.board.suggest({ from: { pile: mark.from, count: mark.count }, to: mark.to, tone });
  }
}
