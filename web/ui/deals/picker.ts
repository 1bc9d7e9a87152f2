/** The choice of game, which the heading opens. */

import { games } from "../../engine/rules.ts";
import type { GameInfo } from "../../engine/types.ts";
import type { Game } from "../../game/game.ts";
import { saveForGame } from "../../game/openings.ts";
import { cardPicture } from "../learn/card-pictures.ts";
import { captioned, div, note } from "../parts/blocks.ts";
import { leaveBy, openDialog } from "../parts/dialog.ts";
import { t } from "../words/catalogue.ts";
import { gameName, selector } from "../words/names.ts";

export function openPicker(game: Game): void {
  const entry = (info: GameInfo): HTMLElement => {
    const isOnTable = info.id === game.save.deal.game;
    const choose = (): void =>
      isOnTable ? game.resume() : void game.open(saveForGame(game.records, info.id));
    const summary = t("picker.summary", { ...info, game: selector(info.id) });
    const cards = info.pureChance ? "? AH" : info.buildsInSuit ? "9H 8H" : "9S 8H";
    const label = [cardPicture(undefined, [{ cards, fan: "right" }]), captioned(gameName(info.id), summary)];
    return leaveBy(label, choose, { "data-game": info.id, "aria-current": String(isOnTable) });
  };
  openDialog(t("picker.title"), div("list picker", ...games().map(entry)), note(t("picker.note")));
}
