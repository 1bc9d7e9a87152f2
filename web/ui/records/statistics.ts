import { gameInfo } from "../../engine/rules.ts";
import type { GameInfo } from "../../engine/types.ts";
import type { Game } from "../../game/game.ts";
import {
  accuracies,
  bestWin,
  countedScore,
  isDecided,
  type Statistics,
  summarise,
  winRates,
} from "../../game/statistics.ts";
import { deleteGame } from "../../storage/erasing.ts";
import type { Result } from "../../storage/schemas.ts";
import { div, note, styled } from "../parts/blocks.ts";
import { openDialog } from "../parts/dialog.ts";
import { type Child, el, fill } from "../parts/dom.ts";
import { gameChoice, type Option, select } from "../parts/fields.ts";
import { locale, t } from "../words/catalogue.ts";
import { clockTime, redealsName } from "../words/names.ts";
import { gameList } from "./game-list.ts";
import { openResult } from "./open-result.ts";
import { safariWarning } from "./storage-warnings.ts";

const CHARTED = 30;
const COMPARED = 10;

/** `id` is the game whose figures are shown first. */
export async function openStatistics(table: Game, id = table.view.game.id): Promise<void> {
  const { records } = table;
  const [kindChoice, figures] = [el("div"), el("div")];
  let chosen = id;
  const history = (results: Result[]): Promise<HTMLElement> =>
    gameList({
      first: (most) => results.slice(0, most),
      outcome: async (result) => {
        const hasNoGame =
          !isDecided(result) && !(await records.savesOf(result.deal.link)).some(({ actions }) => actions);
        return hasNoGame ? t("statistics.unfinished", result) : outcome(result);
      },
      open: (result) => openResult(table, result),
      erase: (result) => deleteGame(records, result),
      warning: t("delete.game"),
      reopen: () => openStatistics(table, chosen),
    });
  const showGame = async (wanted: string): Promise<void> => {
    chosen = wanted;
    const game = gameInfo(wanted);
    // A day that is only known to have been won elsewhere has no figures.
    const results = (await records.results(wanted)).filter(
      (result) => !result.wonElsewhere || result.playedAt > 0,
    );
    if (chosen !== wanted) return;
    const showKind = async (kind: string): Promise<void> => {
      const shown = kind === "" ? results : results.filter((result) => kindOf(result) === kind);
      fill(figures, ...report(game, shown, await history(shown)));
    };
    const options: Option<string>[] = [["", t("statistics.all")], ...kindOptions(game, results)];
    fill(kindChoice, select(t("statistics.kind"), options, "", showKind));
    await showKind("");
  };
  await showGame(id);
  openDialog(t("statistics.title"), div("pair", gameChoice(id, showGame), kindChoice), figures);
}

function kindOf({ kind, deal }: Result): string {
  return `${kind} ${deal.redeals}`;
}

/** Each kind is worded once, since there may be tens of thousands of results. */
function kindOptions(game: GameInfo, results: Result[]): Option<string>[] {
  const examples = new Map(results.map((result) => [kindOf(result), result]));
  const name = (result: Result): string => {
    const kind = t(`kind.${result.kind}`);
    if (!game.offersRedeals) return kind;
    return t("statistics.kindWithRedeals", { kind, redeals: redealsName(result.deal.redeals) });
  };
  const options = [...examples].map(([kind, result]): [string, string] => [kind, name(result)]);
  return options.sort(([, a], [, b]) => a.localeCompare(b, locale, { numeric: true }));
}

type Tile = Exclude<keyof Statistics, "wonClean"> | "shareWon" | "shareClean";

function report(game: GameInfo, results: Result[], history: HTMLElement): Child[] {
  const totals = summarise(results);
  const { bestSeconds, fewestMoves, bestScore } = totals;
  const counts = ["played", "won", "wonWithHelp", "lost", "streak", "bestStreak"] as const;
  const decided = totals.won + totals.wonWithHelp + totals.lost;
  const share = (won: number): string =>
    decided > 0 ? t("statistics.share", { share: won / decided }) : "–";
  const tile = (name: Tile, value: string | number): HTMLElement =>
    el("div", {}, el("dt", {}, t(`statistics.${name}`)), el("dd", {}, String(value)));
  const figures = el(
    "dl",
    { class: "tiles headed" },
    tile("shareWon", share(totals.won)),
    tile("shareClean", share(totals.wonClean)),
    ...counts.map((name) => tile(name, totals[name].toLocaleString(locale))),
    tile("bestSeconds", bestSeconds === undefined ? "–" : clockTime(bestSeconds)),
    tile("fewestMoves", fewestMoves ?? "–"),
    tile("bestScore", bestScore || "–"),
  );
  if (results.length === 0) return [figures, note(t("statistics.none"))];
  const hadAid = results.some((result) => countedScore(result) < result.score);
  return [
    figures,
    note(t("statistics.clean"), " ", hadAid && t("statistics.unaidedOnly")),
    safariWarning(),
    el("h3", {}, t("statistics.recent")),
    scoreChart(game, results),
    ...(game.pureChance ? [] : [...rates(results), ...accuracyChart(results)]),
    el("h3", {}, t("statistics.history")),
    history,
  ];
}

function outcome(result: Result): string {
  const win = bestWin(result);
  if (win) return t("statistics.wonIn", { helped: win.helped, time: clockTime(win.seconds) });
  return t("statistics.notWon", { lost: result.lostAt !== undefined, score: result.score });
}

function chart(label: string, bars: [percent: number, attributes: Record<string, string>][]): HTMLElement {
  const drawn = bars.map(([percent, look]) =>
    styled(el("span", look), { height: `${Math.min(100, percent)}%` }),
  );
  return el("div", { class: "chart", role: "img", "aria-label": label }, ...drawn);
}

function scoreChart({ cards }: GameInfo, results: Result[]): HTMLElement {
  const recent = results.slice(0, CHARTED).reverse();
  const look = (result: Result) => ({ class: result.wins.length > 0 ? "won" : "", title: outcome(result) });
  return chart(
    t("statistics.chart", { scores: recent.map(({ score }) => score).join(", ") }),
    recent.map((result) => [(result.score / cards) * 100, look(result)]),
  );
}

function rates(results: Result[]): Child[] {
  const rows = winRates(results).flatMap(({ kind, won, decided }) => {
    const name = kind === "daily" ? t("kind.daily") : t(`level.${kind}`);
    const bar = styled(el("span", { class: "rate" }), { "--share": `${(won / decided) * 100}%` });
    return [
      el("dt", {}, name),
      el("dd", {}, bar, t("progress.rate", { share: won / decided, won, decided })),
    ];
  });
  return rows.length > 0 ? [el("h3", {}, t("progress.rates")), el("dl", { class: "rates" }, ...rows)] : [];
}

function accuracyChart(results: Result[]): Child[] {
  const [heading, all] = [el("h3", {}, t("progress.accuracy")), accuracies(results)];
  if (all.length === 0) return [heading, note(t("progress.noAccuracy"))];
  const charted = all.slice(-CHARTED);
  const bars = chart(
    t("progress.chart", { figures: charted.join(", ") }),
    charted.map((accuracy) => [accuracy, { title: String(accuracy) }]),
  );
  return [heading, bars, note(t("progress.accuracyNote"), " ", trend(all))];
}

function trend(figures: number[]): string {
  const mean = (some: number[]): number => Math.round(some.reduce((sum, each) => sum + each) / some.length);
  const count = Math.min(COMPARED, Math.floor(figures.length / 2));
  if (count < 3) return t("progress.average", { mean: mean(figures) });
  const [earlier, recent] = [figures.slice(-2 * count, -count), figures.slice(-count)];
  return t("progress.trend", { count, recent: mean(recent), earlier: mean(earlier) });
}
