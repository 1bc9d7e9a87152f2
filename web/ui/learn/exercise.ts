/** The panel of a lesson or a puzzle: one sentence, a main button that changes with it, and others that stay. */

import type { Game } from "../../game/game.ts";
import { glyphButton } from "../parts/buttons.ts";
import { button, el, PRIMARY } from "../parts/dom.ts";
import { focusTable, panel } from "../table/panel.ts";
import { t } from "../words/catalogue.ts";

export type Offer = [label: string, act: () => void];

/** An urgent offer is the only thing left to do. */
type Tell = (sentence: string, offer?: Offer, urgent?: boolean) => void;

export function exercisePanel(game: Game, title: string, ...buttons: HTMLElement[]): Tell {
  const name = game.activity.name === "lesson" ? "lesson" : "puzzle";
  const leave = glyphButton("×", t("learn.leave"), () => game.leave());
  return (text, offer, urgent) => {
    const focused = document.activeElement;
    const onMain = focused?.matches(`#panel[data-name=${name}] .actions > :first-child`);
    const byKeys = focused?.matches("[data-pile]:focus-visible");
    const main = offer ? button(...offer, urgent ? PRIMARY : {}) : el("span");
    panel.set("activity", { name, title, text, actions: [main, ...buttons, leave] });
    if (onMain && (!offer || focused?.matches(".primary"))) focusTable();
    else if (urgent && byKeys) main.focus();
  };
}
