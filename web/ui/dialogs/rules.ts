/** Each game's rules in words, built from its row of the rule table. */

import { gameInfo } from "../../engine/rules.ts";
import type { GameInfo } from "../../engine/types.ts";
import { el, fill } from "../dom.ts";
import { formatMessage, t } from "../words/catalogue.ts";
import { selector } from "../words/names.ts";
import { openDialog } from "./dialog.ts";
import { gameChoice } from "./game-choice.ts";

function rulesOf(game: GameInfo): HTMLElement[] {
  const { cards, decks, columns, rows } = game;
  const figures = { ...game, foundations: decks * 4, stock: cards - columns * rows };
  const topics =
    columns === 0
      ? (["goal", "stock", "waste", "redeals"] as const)
      : (["goal", "columns", "moving", "drawing"] as const);
  return topics.flatMap((topic) => [
    el("h3", {}, t(`rules.${topic}`)),
    el("p", {}, formatMessage(`rules.${topic}Text`, figures)),
  ]);
}

export function openRules(gameId: string): void {
  const page = el("div", { class: "prose" });
  const show = (id: string): void => {
    const remark = t("rules.remark", { game: selector(id) });
    fill(page, ...rulesOf(gameInfo(id)), remark && el("p", { class: "remark" }, remark));
  };
  show(gameId);
  openDialog(t("menu.rules"), gameChoice(gameId, show), page);
}
