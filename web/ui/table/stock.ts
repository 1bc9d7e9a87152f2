/** What is still in the stock, with a row for each rank and a column for each suit, which cannot show the order. */

import { suitPicture } from "../../board/samples.ts";
import type { Position } from "../../engine/table.ts";
import { openDialog } from "../parts/dialog.ts";
import { el } from "../parts/dom.ts";
import { note } from "../parts/fields.ts";
import { t } from "../words/catalogue.ts";
import { cardName } from "../words/names.ts";

const RANKS = [..."A23456789TJQK"];
const SUITS = [..."CSDH"];

export function openStock(position: Position): void {
  const faces = position.stillInStock();
  const place = (rank: string, suit: string): HTMLElement => {
    const card = (face: string): HTMLElement =>
      el("b", { role: "img", "aria-label": cardName(face) }, t("stock.rank", { rank }), suitPicture(suit));
    return el("span", { "data-suit": suit }, ...faces.filter((face) => face === rank + suit).map(card));
  };
  const places = RANKS.flatMap((rank) => SUITS.map((suit) => place(rank, suit)));
  openDialog(
    t("stock.title"),
    note(t("stock.summary", { count: faces.length })),
    faces.length > 0 && el("div", { class: "stock" }, ...places),
  );
}
