import type { App } from "../app.ts";
import { STOCK } from "../board/hand.ts";
import { cardName, journey } from "../words.ts";

/** Marks a move on the table. Returns the move in words, and the name of its card. */
export function pointOut({ board, session }: App, move: string): { words: string; card?: string } {
  const [from = "", to = ""] = move.split("-");
  const pile = session.view.piles.find(({ id }) => id === from);
  const top = pile?.cards.at(-1);
  document.body.dataset.hint = move;
  if (!pile || !top) {
    board.suggest({ from: STOCK });
    return { words: move === "r" ? "redeal" : "draw" };
  }
  const target = to === "f" ? pile.destinations[0]?.find((id) => id.startsWith("f")) : to;
  board.suggest({ from: { pile: from, count: 1 }, to: target });
  return { words: journey(top.face, to), card: cardName(top.face) };
}
