/** Points out a move on the table. */

import type { View } from "#wasm/table";
import type { Suggestion } from "../board/marks.ts";
import { journey } from "../words.ts";

/** How to show a move in a position, and its name in words. */
export function suggestionFor(view: View, move: string): { suggestion: Suggestion; words: string } {
  const [from = "", to = ""] = move.split("-");
  const pile = view.piles.find(({ id }) => id === from);
  const card = pile?.cards.at(-1);
  if (!pile || !card) {
    return {
      suggestion: { from: { pile: "s", count: 1 } },
      words: move === "r" ? "turn the waste over" : "draw",
    };
  }
  const target = to === "f" ? pile.destinations[0]?.find((id) => id.startsWith("f")) : to;
  return { suggestion: { from: { pile: from, count: 1 }, to: target }, words: journey(card.face, to) };
}
