/** How the player's win compares: with par, a friend, their own records and their streak. */

import type { Game } from "../../game/game.ts";
import { recordSetBy } from "../../game/progress.ts";
import type { Records } from "../../storage/records.ts";
import type { Challenges } from "../deals/challenges.ts";
import { type Child, el } from "../parts/dom.ts";
import { t } from "../words/catalogue.ts";
import { gameName } from "../words/names.ts";

export async function winFigures(game: Game, records: Records, challenges: Challenges): Promise<Child> {
  const { currentTry, view, save } = game;
  if (!currentTry) return undefined;
  const comparison = challenges.comparison();
  const [results, listing] = await Promise.all([
    records.results(view.game.id),
    import("../deals/par-and-daily.ts").catch(() => undefined),
  ]);
  const record = recordSetBy({ ...currentTry, moves: view.moves }, save.deal.link, results);
  const lines = [
    record && el("b", {}, t("record.set", { record, game: gameName(view.game.id) })),
    comparison,
    listing?.parWords(save.deal, view.moves),
    listing?.dailyDateOf(save.deal) && (await listing.dailyStanding(records)),
  ];
  return el("span", {}, ...lines.map((line) => line && el("span", { class: "figure" }, line, " ")));
}
