/** The title, the counters, and the state of the toolbar. */

import type { Game } from "../../game/game.ts";
import { byId, setAvailable } from "../parts/dom.ts";
import { t } from "../words/catalogue.ts";
import { clockTime, gameName } from "../words/names.ts";

/** Parts that load later know more of some deals. The first to answer names the one that is shown. */
export const namers: (() => string | undefined)[] = [];

export function showBar(game: Game): void {
  const show = (): void => {
    showTitle(game);
    showCounters(game);
    showControls(game);
    showTime(game);
  };
  game.onChange(show);
  show();
  setInterval(() => showTime(game), 250);
}

export function showTitle({ view: { game, deal }, save: { kind }, mode }: Game): void {
  const { seed } = deal;
  const built = kind === "winnable" && seed === undefined;
  const how = mode === "play" ? kind !== "link" && t(`kind.${built ? "built" : kind}`) : t(`title.${mode}`);
  const name = gameName(game.id);
  byId("game-name").textContent = name;
  byId("deal-name").textContent =
    namers.map((namer) => namer()).find(Boolean) ??
    ([how, seed && t("title.seed", { seed })].filter(Boolean).join(" · ") || t("title.arranged"));
  document.title = seed ? t("title.pageWithDeal", { game: name, seed }) : t("title.page", { game: name });
}

function showCounters({ view, span, mode }: Game): void {
  byId("redeals-counter").hidden = !view.game.offersRedeals;
  byId("stock-count").textContent = String(view.stock);
  byId("redeals").textContent = view.redealsLeft === "unlimited" ? "∞" : view.redealsLeft;
  // Each move that led to a practice position is an action before its first.
  byId("moves").textContent = String(view.moves - (mode === "practice" ? span.first : 0));
  byId("founded").textContent = `${view.founded}/${view.game.cards}`;
}

function showControls({ view: { game, cursor, status }, span, mode }: Game): void {
  byId("play-out").hidden = !game.pureChance;
  // The smallest phones have no room for both.
  byId("daily").classList.toggle("spare", game.pureChance);
  setAvailable(byId("undo"), cursor > span.first);
  setAvailable(byId("redo"), cursor < span.last);
  setAvailable(byId("hint"), status === "playing");
  setAvailable(byId("play-out"), status === "playing" && mode !== "replay");
}

function showTime({ currentTry }: Game): void {
  const [element, text] = [byId("time"), currentTry ? clockTime(currentTry.seconds) : "–"];
  if (element.textContent !== text) element.textContent = text;
}
