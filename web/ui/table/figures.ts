/** How a finished game compares: with the player's own records, a friend, par, their streak and other deals. */

import { dealLink, dealOf } from "../../engine/links.ts";
import type { RobieReport } from "../../engine/solver.ts";
import type { Game } from "../../game/game.ts";
import { ownSave } from "../../game/openings.ts";
import { recordSetBy, summarise } from "../../game/statistics.ts";
import type { Claim } from "../../storage/schemas.ts";
import { comparison } from "../deals/challenges.ts";
import { button, type Child, el } from "../parts/dom.ts";
import { t } from "../words/catalogue.ts";
import { gameName } from "../words/names.ts";
import { sentences } from "../words/sentences.ts";

export async function winFigures({ currentTry, save, listing, records }: Game, win: Claim): Promise<Child> {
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

export async function robieSummary(report: RobieReport, game: Game): Promise<string> {
  const { fewestRedeals, bestScore, beats } = report;
  const { founded, status } = game.view;
  const share = beats < 0.99 ? Math.floor(beats * 100) : Math.min(99.9, Math.floor(beats * 1000) / 10);
  return sentences(
    status === "lost" && (await personalBest(game)),
    status === "lost" && t(bestScore > founded ? "robie.allowedMore" : "robie.allowedNoMore", { bestScore }),
    share > 0 && t("robie.beats", { share }),
    t("robie.needs", { count: fewestRedeals }),
  );
}

/** Among shuffled deals with the same redeals: built deals would make it meaningless. */
async function personalBest({ view, save, records }: Game): Promise<string> {
  const { game, seed, redeals } = view.deal;
  const results = await records.results(game);
  const { bestScore } = summarise(results.filter(({ deal }) => deal.seed && deal.redeals === redeals));
  if (seed === undefined || bestScore === 0) return "";
  return save.kind !== "position" && view.founded >= bestScore
    ? t("robie.isBest")
    : t("robie.best", { bestScore });
}

/** The same cards with enough redeals to win, if the player had fewer. */
export function redealButton({ fewestRedeals: count }: RobieReport, game: Game): Child {
  const { game: id, seed, redeals } = game.view.deal;
  if (seed === undefined || !(Number(redeals) < count)) return undefined;
  const deal = dealOf(dealLink(id, seed, String(count)));
  return button(t("robie.playWith", { count }), () => game.open(ownSave(game.records, deal, "link")));
}
