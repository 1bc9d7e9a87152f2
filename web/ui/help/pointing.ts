/** Marks a step on the table until the position changes. */

import type { Board } from "../../board/board.ts";
import type { Step } from "../../engine/solver.ts";
import type { Game } from "../../game/game.ts";
import { t } from "../words/catalogue.ts";
import { capitalised, cardName, pileName } from "../words/names.ts";

export class Pointing {
  constructor(
    game: Game,
    private readonly board: Board,
  ) {
    game.onChange(() => delete document.body.dataset.hint);
  }

  /** Returns the step in words. */
  at({ move, from, to, count, card }: Pick<Step, "move" | "from" | "to" | "count" | "card">): string {
    const onStock = move === "d" || move === "r";
    document.body.dataset.hint = move;
    this.board.suggest(onStock ? { from: { pile: "s", count: 1 } } : { from: { pile: from, count }, to });
    if (onStock || !card) return t(move === "r" ? "hint.redeal" : "hint.draw");
    return capitalised(t("hint.move", { count, card: cardName(card), pile: pileName(to) }));
  }
}
