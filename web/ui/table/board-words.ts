/** The board's remarks and piles, in words. */

import type { Remark } from "../../board/host.ts";
import type { PileView, View } from "../../engine/types.ts";
import { t } from "../words/catalogue.ts";
import { capitalised, cardName, explain, listOf, pileName, redealsName, suitName } from "../words/names.ts";
import { announce, reply, say } from "./notice.ts";

export function voice(remark: Remark): void {
  switch (remark.code) {
    case "pickedUp":
      announce(t("remark.pickedUp", { cards: listOf(remark.faces.map(cardName)) }));
      break;
    case "putBack":
      announce(t("remark.putBack"));
      break;
    case "reading":
      announce(t("remark.reading", { ...remark, card: cardName(remark.face) }));
      break;
    case "gathered":
      say("");
      break;
    case "runsOff":
      reply(t("remark.runsOff"));
      break;
    case "found": {
      const { face, twinPile, bases } = remark;
      say(
        t("remark.found", {
          card: cardName(face),
          kind: twinPile.charAt(0),
          pile: pileName(twinPile),
          bases,
        }),
      );
      break;
    }
    default:
      say(explain(`remark.${remark.code}`, remark));
  }
}

export function pileLabel({ id, kind, suit, cards }: PileView, view: View): string {
  if (kind === "stock") {
    const values = { count: view.stock, redeals: redealsName(view.redealsLeft) };
    return t(view.game.offersRedeals ? "pile.stockWithRedeals" : "pile.stock", values);
  }
  const names = cards.slice(suit ? -1 : 0).map(({ face }) => cardName(face));
  const [top = "", ...buried] = names.reverse();
  const pile = suit
    ? t("pile.foundation", { suit: suitName(suit) })
    : kind === "waste"
      ? t("pile.waste")
      : pileName(id);
  return capitalised(t("pile.cards", { pile, count: names.length, top, buried: listOf(buried) }));
}
