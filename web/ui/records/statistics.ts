import { gameInfo } from "../../engine/rules.ts";
import type { GameInfo } from "../../engine/types.ts";
import type { Game } from "../../game/game.ts";
import { bestWin, countedScore, summarise } from "../../game/statistics.ts";
import { deleteGame } from "../../storage/erasing.ts";
import type { Result } from "../../storage/formats.ts";
import type { Records } from "../../storage/records.ts";
import { openDialog } from "../parts/dialog.ts";
import { type Child, el, fill } from "../parts/dom.ts";
import { note, type Option, select, tiles } from "../parts/fields.ts";
import { gameChoice } from "../parts/game-choice.ts";
import { locale, t } from "../words/catalogue.ts";
import { clockTime, redealsName } from "../words/names.ts";
import { gameList } from "./game-list.ts";
import { openResult } from "./open-result.ts";
import { progress } from "./progress.ts";
import { safariWarning } from "./safari-note.ts";

const CHARTED = 30;

/** `id` is the game whose figures are shown first. */
export async function openStatistics(
  table: Game,
  records: Records,
  id: string = table.view.game.id,
): Promise<void> {
  const [kindChoice, figures] = [el("div"), el("div")];
  let chosen = id;
  const history = (results: Result[]): Promise<HTMLElement> =>
    gameList({
      first: (most) => results.slice(0, most),
      outcome: async (result) => {
        const isOpen = result.wins.length === 0 && result.lostAt === undefined;
        const hasNoGame = isOpen && !(await records.savesOf(result.deal.link)).some(({ actions }) => actions);
        return hasNoGame ? t("statistics.unfinished", result) : outcome(result);
      },
      open: (result) => openResult(table, records, result),
      erase: (result) => deleteGame(records, result),
      warning: t("delete.game"),
      reopen: () => openStatistics(table, records, chosen),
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
  openDialog(
    t("statistics.title"),
    el("div", { class: "pair" }, gameChoice(id, showGame), kindChoice),
    figures,
  );
}

function kindOf({ kind, deal }: Result): string {
  return `${kind} ${deal.redeals}`;
}

/** Each kind is worded once, since there may be tens of thousands of results. */
function kindOptions(game: GameInfo, results: Result[]): Option<string>[] {
  const examples: Result[] = [];
  for (const result of results) {
    const isAlike = ({ kind, deal }: Result): boolean =>
      kind === result.kind && deal.redeals === result.deal.redeals;
    if (!examples.some(isAlike)) examples.push(result);
  }
  const name = (result: Result): string => {
    const kind = t(`kind.${result.kind}`);
    if (!game.offersRedeals) return kind;
    return t("statistics.kindWithRedeals", { kind, redeals: redealsName(result.deal.redeals) });
  };
  const options = examples.map((result): [string, string] => [kindOf(result), name(result)]);
  return options.sort(([, a], [, b]) => a.localeCompare(b, locale, { numeric: true }));
}

function report(game: GameInfo, results: Result[], history: HTMLElement): Child[] {
  const totals = summarise(results);
  const { bestSeconds, fewestMoves, bestScore } = totals;
  const counts = ["played", "won", "wonWithHelp", "lost", "streak", "bestStreak"] as const;
  const decided = totals.won + totals.wonWithHelp + totals.lost;
  const share = (won: number): string =>
    decided > 0 ? t("statistics.share", { share: won / decided }) : "–";
  const figures = tiles([
    [t("statistics.shareWon"), share(totals.won)],
    [t("statistics.shareClean"), share(totals.wonClean)],
    ...counts.map((name): [string, string] => [t(`statistics.${name}`), totals[name].toLocaleString(locale)]),
    [t("statistics.bestSeconds"), bestSeconds === undefined ? "–" : clockTime(bestSeconds)],
    [t("statistics.fewestMoves"), fewestMoves ?? "–"],
    [t("statistics.bestScore"), bestScore || "–"],
  ]);
  figures.classList.add("headed");
  if (results.length === 0) return [figures, note(t("statistics.none"))];
  return [
    figures,
    note(
      t("statistics.clean"),
      " ",
      results.some((result) => countedScore(result) < result.score) && t("statistics.unaidedOnly"),
    ),
    safariWarning(),
    el("h3", {}, t("statistics.recent")),
    chart(game, results),
    ...(game.pureChance ? [] : progress(results)),
    el("h3", {}, t("statistics.history")),
    history,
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
