/** Each game's rules and advice, with pictures in its own way of building. */

import { gameInfo } from "../../engine/rules.ts";
import type { GameInfo } from "../../engine/types.ts";
import { has, shipped } from "../../game/shipped.ts";
import { div, note, paragraph } from "../parts/blocks.ts";
import { detour, openDialog } from "../parts/dialog.ts";
import { type Child, el, fill } from "../parts/dom.ts";
import { gameChoice } from "../parts/fields.ts";
import { whenLoaded } from "../parts/loading.ts";
import { formatMessage, t } from "../words/catalogue.ts";
import { cardPicture, type Part } from "./card-pictures.ts";
import { adviceOf, remarkOn, rulesOf, type Section } from "./rules-text.ts";

const [THEN, YES, NO, GAP] = [{ sign: "→" }, { sign: "✓" }, { sign: "✗" }, { sign: "" }];

function picturesOf({ buildsInSuit }: GameInfo): Record<string, Part[]> {
  const [ten, nine, eight, wrong] = buildsInSuit ? ["TH", "9H", "8H", "9S"] : ["TD", "9S", "8H", "9H"];
  const piles = (...all: string[]): Part[] => all.map((cards) => ({ cards }));
  const drawing: Part[] = [{ cards: "?" }, THEN, { cards: "KC 3D JS 6H", fan: "right" }];
  return {
    "rules.goal": [{ cards: "AH 2H 3H 4H", fan: "right" }, { sign: "…" }, { cards: "QH KH", fan: "right" }],
    "rules.columns": [{ cards: `${ten} ${nine} ${eight}` }, YES, GAP, { cards: `${ten} ${wrong}` }, NO],
    "rules.moving": [...piles(`${nine} ${eight}`, "", ten), THEN, ...piles(`${ten} ${nine} ${eight}`)],
    "rules.drawing": drawing,
    "rules.stock": drawing,
    "strategy.empty": [...piles(eight, `QC ${nine}`), THEN, ...piles("", `QC ${nine} ${eight}`)],
    "strategy.hold": [...piles(`2D ${eight}`, nine), THEN, ...piles("2D", `${nine} ${eight}`)],
  };
}

function illustrated(game: GameInfo, sections: Section[]): Child[] {
  const pictures = picturesOf(game);
  return sections.flatMap(({ topic, heading, text }) => {
    const parts = pictures[topic];
    const described = `${topic.replace("stock", "drawing")}Picture`;
    const picture = parts && cardPicture(formatMessage(described, game), parts);
    return [el("h3", {}, heading), picture, paragraph(text)];
  });
}

export function openRules(gameId: string): void {
  const page = div("prose");
  const show = (id: string): void => {
    const game = gameInfo(id);
    const remarks = [remarkOn(game), game.columns > 0 && t("rules.peers")];
    const strategy = detour(t("strategy.title"), () => openStrategy(game));
    fill(
      page,
      ...illustrated(game, rulesOf(game)),
      ...remarks.map((remark) => remark && el("p", { class: "remark" }, remark)),
      has(id, "advice") && div("actions", strategy),
    );
  };
  show(gameId);
  openDialog(t("menu.rules"), gameChoice(gameId, show), page);
}

function openStrategy(game: GameInfo): void {
  const page = div("prose");
  openDialog(t("strategy.title"), page, note(t("strategy.note")));
  whenLoaded(shipped<string[]>(game.id, "advice"), (habits = []) =>
    fill(page, ...illustrated(game, adviceOf(habits))),
  );
}
