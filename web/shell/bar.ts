/** The title, the counters, and the state of the toolbar. */

import type { View } from "#wasm/table";
import type { DealKind } from "../storage/formats.ts";
import { clockTime } from "../words.ts";
import { byId, setAvailable } from "./dom.ts";

export const KIND_NAMES: Record<DealKind, string> = {
  easy: "Winnable, easy",
  medium: "Winnable, medium",
  hard: "Winnable, hard",
  winnable: "Winnable",
  daily: "Daily deal",
  any: "Any shuffle",
  link: "From a link",
  position: "Shared position",
};

export function showTitle({ game, deal }: View, kind: DealKind): void {
  const built = kind === "winnable" && deal.seed === undefined;
  const parts = [
    built ? "Built to be winnable" : kind !== "link" && KIND_NAMES[kind],
    deal.seed && `No. ${deal.seed}`,
  ];
  byId("game-name").textContent = game.name;
  byId("deal-name").textContent = parts.filter(Boolean).join(" · ") || "Arranged cards";
  byId("play-out").hidden = game.columns > 0;
  byId("redeals-counter").hidden = !game.offersRedeals;
  document.title = `${game.name} solitaire${deal.seed ? `, deal ${deal.seed}` : ""}`;
}

export function showCounters(view: View): void {
  byId("stock-count").textContent = String(view.stock);
  byId("redeals").textContent = view.redealsLeft === "unlimited" ? "∞" : view.redealsLeft;
  byId("moves").textContent = String(view.moves);
  byId("founded").textContent = `${view.founded}/${view.game.cards}`;
}

export function showControls({ cursor, actionCount, status }: View): void {
  setAvailable(byId("undo"), cursor > 0);
  setAvailable(byId("redo"), cursor < actionCount);
  for (const id of ["hint", "play-out"]) setAvailable(byId(id), status === "playing");
}

export function showTime(seconds: number): void {
  const [element, text] = [byId("time"), clockTime(seconds)];
  if (element.textContent !== text) element.textContent = text;
}
