/** The choice of game, which the heading opens. */

import { games } from "../../engine/rules.ts";
import type { GameInfo } from "../../engine/types.ts";
import type { Game } from "../../game/game.ts";
import { saveForGame } from "../../game/openings.ts";
import type { Records } from "../../storage/records.ts";
import { cardPicture } from "../learn/card-pictures.ts";
import { leaveBy, openDialog } from "../parts/dialog.ts";
import { el } from "../parts/dom.ts";
import { captioned, note } from "../parts/fields.ts";
import { t } from "../words/catalogue.ts";
import { gameName, selector } from "../words/names.ts";

export function openPicker(game: Game, records: Records): void {
  const entry = (info: GameInfo): HTMLElement => {
    const isOnTable = info.id === game.save.deal.game;
    const choose = (): void => (isOnTable ? game.resume() : void game.open(saveForGame(records, info.id)));
    const summary = t("picker.summary", { ...info, game: selector(info.id) });
    const element = leaveBy(captioned(gameName(info.id), summary), choose, {
      "data-game": info.id,
      "aria-current": String(isOnTable),
    });
    const cards = info.pureChance ? "? AH" : info.buildsInSuit ? "9H 8H" : "9S 8H";
    element.prepend(cardPicture(undefined, [{ cards, fan: "right" }]));
    return element;
  };
  openDialog(
    t("picker.title"),
    el("div", { class: "list picker" }, ...games().map(entry)),
    note(t("picker.note")),
  );
}
