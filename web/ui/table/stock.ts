/** What is still in the stock, counted by rank and suit, which cannot show the order. It stays open beside the cards. */

import "../../styles/stock.css";
import { stillInStock } from "../../engine/reader.ts";
import type { Game } from "../../game/game.ts";
import { closeButton } from "../parts/buttons.ts";
import { closeDialog } from "../parts/dialog.ts";
import { byId, type Child, el, fill } from "../parts/dom.ts";
import { suitPicture } from "../parts/icons.ts";
import { t } from "../words/catalogue.ts";
import { suitName } from "../words/names.ts";
import { announce } from "./notice.ts";
import { focusTable } from "./panel.ts";

const RANKS = [..."A23456789TJQK"];
const SUITS = [..."CSDH"];

let close: (() => void) | undefined;

export function toggleStock(game: Game): void {
  closeDialog();
  if (close) close();
  else open(game);
}

function open(game: Game): void {
  const table = el("div", { role: "table", "aria-label": t("stock.title") });
  const heading = el("h2", {}, t("stock.title"));
  close = () => {
    if (list.contains(document.activeElement)) focusTable();
    stopShowing();
    list.remove();
    close = undefined;
  };
  const list = el("section", { id: "stock-list" }, heading, closeButton(close), table);
  const show = (): void => fill(table, ...rowsOf(stillInStock(game.position.link)));
  const stopShowing = game.onChange(show);
  show();
  byId("panel").after(list);
  announce(t("stock.summary", { count: game.view.stock }));
}

/** These are not a `<table>`, which loses its meaning to screen readers when the style sheet turns it on its side. */
function rowsOf(faces: string[]): HTMLElement[] {
  const row = (heading: Child, cells: HTMLElement[]): HTMLElement =>
    el("div", { role: "row" }, el("b", { role: heading ? "rowheader" : "cell" }, heading), ...cells);
  const count =
    (rank: string) =>
    (suit: string): HTMLElement => {
      const { length } = faces.filter((face) => face === rank + suit);
      return el("span", { role: "cell", "data-suit": suit, "data-count": `${length}` }, `${length}`);
    };
  return [
    row(undefined, SUITS.map(suitHeading)),
    ...RANKS.map((rank) => row(t("stock.rank", { rank }), SUITS.map(count(rank)))),
  ];
}

function suitHeading(suit: string): HTMLElement {
  const picture = suitPicture(suit, { role: "img", "aria-label": suitName(suit) });
  return el("span", { role: "columnheader", "data-suit": suit }, picture);
}
