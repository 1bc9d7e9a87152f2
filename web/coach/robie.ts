/** Robie, told straight: playing a deal out, and how it compares. */

import type { RobieReport } from "#wasm/engine";
import type { DealInfo } from "#wasm/table";
import { dealParts } from "../game/deal-parts.ts";
import { announce } from "../shell/notice.ts";
import { allResults } from "../storage/results.ts";
import { summarise } from "../storage/statistics.ts";
import type { Store } from "../storage/store.ts";
import { redealsName } from "../words.ts";
import type { Coach } from "./coach.ts";

/** Robie has no choice worth making, so this is no help. */
export function playOut(coach: Coach): void {
  const { session } = coach.app;
  if (session.view.status !== "playing") return;
  coach.help(async (signal) =>
    session.play(await coach.worker.ask("robiePlayOut", session.table.link(), signal)),
  );
}

export function reportOnRobie(coach: Coach): void {
  const { session, store } = coach.app;
  const report = async (signal: AbortSignal): Promise<void> => {
    const { game, deal, status, founded } = session.view;
    if (game.id !== "robie" || status === "playing") return;
    const facts = await coach.worker.ask("robieReport", deal.link, signal);
    const text = [standing(facts, founded), status === "lost" && personalBest(store, deal, founded)]
      .filter(Boolean)
      .join(" ");
    document.getElementById("ending-detail")?.replaceChildren(text);
    announce(document.querySelector("#panel .words")?.textContent ?? text);
  };
  coach.atEachPosition(() => coach.help(report, () => undefined));
}

function standing({ fewestRedeals, bestScore, beats }: RobieReport, founded: number): string {
  const needs = `This deal needs ${redealsName(String(fewestRedeals))} to win.`;
  const missed = bestScore > founded ? `It allowed ${bestScore}. ` : "";
  const share = beats < 0.99 ? Math.floor(beats * 100) : Math.min(99.9, Math.floor(beats * 1000) / 10);
  return `${missed}${share > 0 ? `It beats ${share}% of all deals. ` : ""}${needs}`;
}

/** Among shuffled deals with the same redeals: built deals would make it meaningless. */
function personalBest(store: Store, { seed, redeals }: DealInfo, founded: number): string {
  const comparable = allResults(store, "robie").filter(({ deal, kind }) => {
    const other = dealParts(deal);
    return kind !== "position" && other.seed !== undefined && other.redeals === redeals;
  });
  const { bestScore, played } = summarise(comparable);
  if (seed === undefined || played === 0) return "";
  return founded >= bestScore ? "That is your best score." : `Your best is ${bestScore}.`;
}
