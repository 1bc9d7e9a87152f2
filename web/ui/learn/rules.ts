/** Each game's rules in words and pictures, built from its row of the rule table. */

import { gameInfo } from "../../engine/rules.ts";
import type { GameInfo } from "../../engine/types.ts";
import { isListed } from "../../game/deal-lists.ts";
import { detour, openDialog } from "../parts/dialog.ts";
import { type Child, el, fill } from "../parts/dom.ts";
import { row } from "../parts/fields.ts";
import { gameChoice } from "../parts/game-choice.ts";
import { formatMessage, t } from "../words/catalogue.ts";
import { selector } from "../words/names.ts";
import { cardPicture, type Part } from "./card-pictures.ts";
import { openStrategy } from "./strategy.ts";

type Pictured = "goal" | "columns" | "moving" | "drawing";

const [THEN, YES, NO, GAP] = [{ sign: "→" }, { sign: "✓" }, { sign: "✗" }, { sign: "" }];

function picturesOf({ buildsInSuit }: GameInfo): Record<Pictured, Part[]> {
  const [ten, nine, eight, wrong] = buildsInSuit ? ["TH", "9H", "8H", "9S"] : ["TD", "9S", "8H", "9H"];
  const piles = (...all: string[]): Part[] => all.map((cards) => ({ cards }));
  return {
    goal: [{ cards: "AH 2H 3H 4H", fan: "right" }, { sign: "…" }, { cards: "QH KH", fan: "right" }],
    columns: [{ cards: `${ten} ${nine} ${eight}` }, YES, GAP, { cards: `${ten} ${wrong}` }, NO],
    moving: [...piles(`${nine} ${eight}`, "", ten), THEN, ...piles(`${ten} ${nine} ${eight}`)],
    drawing: [{ cards: "?" }, THEN, { cards: "KC 3D JS 6H", fan: "right" }],
  };
}

function rulesOf(game: GameInfo): Child[] {
  const { cards, decks, columns, rows } = game;
  const figures = { ...game, foundations: decks * 4, stock: cards - columns * rows };
  const topics =
    columns === 0
      ? (["goal", "stock", "waste", "redeals"] as const)
      : (["goal", "columns", "moving", "drawing"] as const);
  const pictures = picturesOf(game);
  return topics.flatMap((topic) => {
    const pictured = topic === "stock" ? "drawing" : topic !== "waste" && topic !== "redeals" && topic;
    return [
      el("h3", {}, t(`rules.${topic}`)),
      pictured && cardPicture(formatMessage(`rules.${pictured}Picture`, game), pictures[pictured]),
      el("p", {}, formatMessage(`rules.${topic}Text`, figures)),
    ];
  });
}

export function openRules(gameId: string): void {
  const page = el("div", { class: "prose" });
  const show = (id: string): void => {
    const remark = t("rules.remark", { game: selector(id) });
    fill(
      page,
      ...rulesOf(gameInfo(id)),
      remark && el("p", { class: "remark" }, remark),
      isListed(id) && row(detour(t("strategy.title"), openStrategy)),
    );
  };
  show(gameId);
  openDialog(t("menu.rules"), gameChoice(gameId, show), page);
}
