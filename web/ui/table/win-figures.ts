/** How the player's win compares: with their own records, a friend, par and their streak. */

import type { Game } from "../../game/game.ts";
import { recordSetBy } from "../../game/progress.ts";
import type { Claim } from "../../storage/formats.ts";
import type { Records } from "../../storage/records.ts";
import { comparison } from "../deals/challenges.ts";
import { type Child, el } from "../parts/dom.ts";
import { t } from "../words/catalogue.ts";
import { gameName } from "../words/names.ts";

export async function winFigures(game: Game, records: Records, win: Claim): Promise<Child> {
  const { currentTry, save, listing } = game;
  const { deal, challenge } = save;
  const { moves } = win;
  const { par, day } = listing ?? {};
  const record = recordSetBy({ ...currentTry, moves }, deal.link, await records.results(deal.game));
  const daily = day === undefined ? undefined : await import("../deals/daily.ts").catch(() => undefined);
  const lines = [
    record && el("b", {}, t("record.set", { record, game: gameName(deal.game) })),
    challenge && comparison(win, challenge),
    // With help, the moves may be the solver's own.
    par !== undefined &&
      !win.helped &&
      t(moves > par ? "par.over" : "par.under", { par, count: Math.abs(moves - par) }),
    day !== undefined && (await daily?.streakWords(records, deal.game, day)),
  ];
  return el("span", {}, ...lines.map((line) => line && el("span", { class: "figure" }, line, " ")));
}
