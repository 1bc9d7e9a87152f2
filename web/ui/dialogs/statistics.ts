import { gameInfo } from "../../engine/rules.ts";
import type { GameInfo } from "../../engine/types.ts";
import type { Game } from "../../game/game.ts";
import { ownSave } from "../../game/openings.ts";
import { bestWin, summarise } from "../../game/statistics.ts";
import type { Result, Save } from "../../storage/formats.ts";
import type { Records } from "../../storage/records.ts";
import { el, fill } from "../dom.ts";
import { t } from "../words/catalogue.ts";
import { clockTime, redealsName } from "../words/names.ts";
import { note, type Option, openDialog, select, tiles } from "./dialog.ts";
import { gameChoice } from "./game-choice.ts";
import { gameList } from "./game-list.ts";

const CHARTED = 30;

export async function openStatistics(table: Game, records: Records): Promise<void> {
  const [kindChoice, figures] = [el("div"), el("div")];
  const open = (result: Result): Promise<void> => table.open(saveOf(records, result));
  const showGame = async (id: string): Promise<void> => {
    const game = gameInfo(id);
    const results = await records.results(id);
    const kinds = results.map((result) => kindOf(game, result));
    const showKind = (kind: string): void => {
      const chosen = results.filter((_, index) => kind === "" || kinds[index] === kind);
      fill(figures, ...report(game, chosen, open));
    };
    const options = [...new Set(kinds)].sort().map((kind): Option<string> => [kind, kind]);
    fill(kindChoice, select(t("statistics.kind"), [["", t("statistics.all")], ...options], "", showKind));
    showKind("");
  };
  const { id } = table.view.game;
  await showGame(id);
  openDialog(
    t("statistics.title"),
    el("div", { class: "pair" }, gameChoice(id, showGame), kindChoice),
    figures,
  );
}

function kindOf(game: GameInfo, result: Result): string {
  const kind = t(`kind.${result.kind}`);
  if (!game.offersRedeals) return kind;
  return t("statistics.kindWithRedeals", { kind, redeals: redealsName(result.deal.redeals) });
}

function report(game: GameInfo, results: Result[], open: (result: Result) => void): HTMLElement[] {
  const totals = summarise(results);
  const { bestSeconds, fewestMoves, bestScore } = totals;
  const counts = ["played", "won", "wonWithHelp", "lost", "streak", "bestStreak"] as const;
  const figures = tiles([
    ...counts.map((name): [string, number] => [t(`statistics.${name}`), totals[name]]),
    [t("statistics.bestSeconds"), bestSeconds === undefined ? "–" : clockTime(bestSeconds)],
    [t("statistics.fewestMoves"), fewestMoves ?? "–"],
    [t("statistics.bestScore"), bestScore || "–"],
  ]);
  if (results.length === 0) return [figures, note(t("statistics.none"))];
  return [
    figures,
    el("h3", {}, t("statistics.recent")),
    chart(game, results),
    el("h3", {}, t("statistics.history")),
    gameList(results, outcome, open),
  ];
}

function outcome(result: Result): string {
  const win = bestWin(result);
  if (win) return t("statistics.wonIn", { helped: win.helped, time: clockTime(win.seconds) });
  return t("statistics.notWon", { lost: result.lostAt !== undefined, score: result.score });
}

function chart(game: GameInfo, results: Result[]): HTMLElement {
  const recent = results.slice(0, CHARTED).reverse();
  const bars = recent.map((result) => {
    const bar = el("span", { class: result.wins.length > 0 ? "won" : "", title: outcome(result) });
    bar.style.height = `${Math.min(100, (result.score / game.cards) * 100)}%`;
    return bar;
  });
  const label = t("statistics.chart", { scores: recent.map(({ score }) => score).join(", ") });
  return el("div", { class: "chart", role: "img", "aria-label": label }, ...bars);
}

/** With its moves if they are still kept, and otherwise from the deal. */
async function saveOf(records: Records, { deal, kind }: Result): Promise<Save> {
  const shared = kind === "position" && (await records.savesOf(deal.link)).find((save) => save.kind === kind);
  return shared || ownSave(records, deal, kind === "position" ? "link" : kind);
}
