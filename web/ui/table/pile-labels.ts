import type { PileView, View } from "../../engine/types.ts";
import { t } from "../words/catalogue.ts";
import { capitalised, cardName, listOf, pileName, redealsName, suitName } from "../words/names.ts";

/** What a screen reader calls a pile. */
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
