/** A draw from a stock whose order is unknown. */

import { stillInStock } from "../../engine/reader.ts";
import type { Game } from "../../game/game.ts";
import { button, el } from "../parts/dom.ts";
import { panel } from "../table/panel.ts";
import { t } from "../words/catalogue.ts";
import { capitalised, cardName } from "../words/names.ts";
import { Pad, takeKeys } from "./pad.ts";

let alwaysRandom = false;

export function askNextCard(game: Game): void {
  if (!game.view.stockUnknown || panel.name === "next-card") return;
  const left = stillInStock(game.position.link);
  const draw = (face = ""): void => void game.play(face);
  const drawAtRandom = (): void => draw(left[Math.floor(Math.random() * left.length)]);
  if (alwaysRandom) return void drawAtRandom();
  const stopAsking = (): void => {
    alwaysRandom = true;
    const stop = game.onChange(({ cause }) => {
      alwaysRandom = cause === "played";
      if (!alwaysRandom) stop();
    });
    drawAtRandom();
  };
  const text = el("span", { role: "status" });
  const pad = new Pad((face) => {
    if (left.includes(face)) draw(face);
    else text.textContent = capitalised(t("draw.notInStock", { card: cardName(face) }));
  });
  pad.show(left);
  panel.show({
    name: "next-card",
    title: t("draw.title"),
    text,
    extra: pad.element,
    actions: [button(t("draw.random"), drawAtRandom), button(t("draw.alwaysRandom"), stopAsking)],
    exit: panel.close,
    onClose: takeKeys((event) => pad.type(event)),
  });
}
