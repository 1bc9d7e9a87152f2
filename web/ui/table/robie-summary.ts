/** How a finished game of pure chance compares. */

import { dealLink, dealOf } from "../../engine/links.ts";
import type { RobieReport } from "../../engine/solver.ts";
import type { Game } from "../../game/game.ts";
import { ownSave } from "../../game/openings.ts";
import { summarise } from "../../game/statistics.ts";
import type { Records } from "../../storage/records.ts";
import { button, type Child } from "../parts/dom.ts";
import { t } from "../words/catalogue.ts";
import { sentences } from "../words/sentences.ts";

export async function robieSummary(report: RobieReport, game: Game, records: Records): Promise<string> {
  const { fewestRedeals, bestScore, beats } = report;
  const { founded, status } = game.view;
  const share = beats < 0.99 ? Math.floor(beats * 100) : Math.min(99.9, Math.floor(beats * 1000) / 10);
  return sentences(
    status === "lost" && (await personalBest(game, records)),
    status === "lost" && t(bestScore > founded ? "robie.allowedMore" : "robie.allowedNoMore", { bestScore }),
    share > 0 && t("robie.beats", { share }),
    t("robie.needs", { count: fewestRedeals }),
  );
}

/** Among shuffled deals with the same redeals: built deals would make it meaningless. */
async function personalBest({ view, save }: Game, records: Records): Promise<string> {
  const { game, seed, redeals } = view.deal;
  const results = await records.results(game);
  const { bestScore } = summarise(results.filter(({ deal }) => deal.seed && deal.redeals === redeals));
  if (seed === undefined || bestScore === 0) return "";
  return save.kind !== "position" && view.founded >= bestScore
    ? t("robie.isBest")
    : t("robie.best", { bestScore });
}

/** The same cards with enough redeals to win, if the player had fewer. */
export function redealButton({ fewestRedeals: count }: RobieReport, game: Game, records: Records): Child {
  const { game: id, seed, redeals } = game.view.deal;
  if (seed === undefined || !(Number(redeals) < count)) return undefined;
  const deal = (): void =>
    void game.open(ownSave(records, dealOf(dealLink(id, seed, String(count))), "link"));
  return button(t("robie.playWith", { count }), deal);
}
