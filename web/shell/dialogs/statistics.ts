import { type GameInfo, games } from "#wasm/table";
import type { App } from "../../app.ts";
import { dealParts } from "../../game/deal-parts.ts";
import type { Result } from "../../storage/formats.ts";
import { allResults } from "../../storage/results.ts";
import { allSaves } from "../../storage/saves.ts";
import { summarise } from "../../storage/statistics.ts";
import { clockTime, redealsName } from "../../words.ts";
import { KIND_NAMES } from "../bar.ts";
import { el, fill } from "../dom.ts";
import { note, type Option, openDialog, select, tiles } from "./dialog.ts";
import { gameList } from "./game-list.ts";

const CHARTED = 30;

export function openStatistics(app: App): void {
  const all = games();
  const [kindChoice, figures] = [el("div"), el("div")];
  const showGame = (id: string): void => {
    const game = all.find((other) => other.id === id) ?? app.session.view.game;
    const results = allResults(app.store, id);
    const kinds = results.map((result) => kindOf(game, result));
    const showKind = (kind: string): void =>
      fill(
        figures,
        ...report(
          app,
          game,
          results.filter((_, index) => kind === "" || kinds[index] === kind),
        ),
      );
    const options = [...new Set(kinds)].sort().map((kind): Option<string> => [kind, kind]);
    fill(kindChoice, select("Kind of deal", [["", "All"], ...options], "", showKind));
    showKind("");
  };
  const current = app.session.view.game.id;
  showGame(current);
  const gameChoice = select(
    "Game",
    all.map(({ id, name }) => [id, name]),
    current,
    showGame,
  );
  openDialog("Statistics", el("div", { class: "pair" }, gameChoice, kindChoice), figures);
}

function kindOf(game: GameInfo, { kind, deal }: Result): string {
  if (!game.offersRedeals) return KIND_NAMES[kind];
  return `${KIND_NAMES[kind]}, ${redealsName(dealParts(deal).redeals)}`;
}

function report(app: App, game: GameInfo, results: Result[]): HTMLElement[] {
  const { played, won, wonWithHelp, lost, streak, bestStreak, bestSeconds, fewestMoves, bestScore } =
    summarise(results);
  const figures = tiles([
    ["Played", played],
    ["Won", won],
    ["Won with help", wonWithHelp],
    ["Lost", lost],
    ["Streak", streak],
    ["Best streak", bestStreak],
    ["Best time", bestSeconds === undefined ? "–" : clockTime(bestSeconds)],
    ["Fewest moves", fewestMoves ?? "–"],
    ["Best score", bestScore],
  ]);
  if (played === 0) return [figures, note("A deal counts from your first move.")];
  const history = gameList(results, outcome, (result) => reopen(app, game, result));
  return [
    figures,
    el("h3", {}, "Cards up in recent games"),
    chart(game, results),
    el("h3", {}, "History"),
    history,
  ];
}

function outcome({ win, lostAt, score }: Result): string {
  if (win) return `Won ${win.helped ? "with help " : ""}in ${clockTime(win.seconds)}`;
  return `${lostAt === undefined ? "Under way" : "Lost"}, ${score} up`;
}

function chart(game: GameInfo, results: Result[]): HTMLElement {
  const recent = results.slice(0, CHARTED).reverse();
  const bars = recent.map((result) => {
    const bar = el("span", { class: result.win ? "won" : "", title: outcome(result) });
    bar.style.height = `${Math.min(100, (result.score / game.cards) * 100)}%`;
    return bar;
  });
  const label = `Cards up, oldest game first: ${recent.map(({ score }) => score).join(", ")}`;
  return el("div", { class: "chart", role: "img", "aria-label": label }, ...bars);
}

/** With its moves if they are still kept, and otherwise from the deal. */
function reopen(app: App, game: GameInfo, { deal, kind }: Result): void {
  const save = allSaves(app.store, game.id).find(
    (other) => other.deal === deal && (other.kind === "position") === (kind === "position"),
  );
  if (save) app.open(save);
  else app.openLink(deal);
}
