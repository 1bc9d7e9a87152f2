/** The board's remarks and piles, in words. */

import type { PileView, View } from "#wasm/table";
import type { Remark } from "../board/host.ts";
import { capitalised, cardName, counted, pileName, redealsName, suitName } from "../words.ts";
import { announce, say } from "./notice.ts";

export function voice(remark: Remark): void {
  switch (remark.code) {
    case "pickedUp":
      announce(`Picked up ${remark.faces.map(cardName).join(", ")}.`);
      break;
    case "putBack":
      announce("Put back.");
      break;
    case "spread":
      say(
        `${capitalised(pileName(remark.pile))}, from the bottom card to the top one. Tap the table to close it.`,
      );
      break;
    case "gathered":
      say("");
      break;
    case "runsOff":
      say("The run shortcut is off, so cards move one at a time.");
      break;
    case "reading": {
      const { face, place, height, lifted } = remark;
      announce(`${cardName(face)}, ${place} of ${height}${lifted ? ", picked up" : ""}.`);
    }
  }
}

export function pileLabel(pile: PileView, view: View): string {
  if (pile.kind === "stock") {
    const redeals = view.game.offersRedeals ? `, ${redealsName(view.redealsLeft)} left` : "";
    return `Stock, ${counted(view.stock, "card")}${redeals}`;
  }
  const names = pile.cards.map(({ face }) => cardName(face)).reverse();
  if (pile.suit) return `${capitalised(suitName(pile.suit))} foundation, ${names[0] ?? "empty"}`;
  const title = pile.kind === "waste" ? "Waste" : `Column ${pile.id.slice(1)}`;
  const buried = names.length > 1 ? `, over ${names.slice(1).join(", ")}` : "";
  return `${title}, ${names[0] ?? "empty"}${buried}`;
}
