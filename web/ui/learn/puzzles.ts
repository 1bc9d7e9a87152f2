/** The list of puzzles, and a puzzle on the table. */

import { SLOW_DOUBLE_TAP_MS } from "../../board/gestures.ts";
import type { Cancel, Coach } from "../../coach/coach.ts";
import { judgePuzzle, judgeRetries } from "../../coach/judging.ts";
import type { Finding, Retry } from "../../engine/solver.ts";
import { withTable } from "../../engine/table.ts";
import type { OldMistake, Puzzle } from "../../game/activity.ts";
import { today } from "../../game/daily.ts";
import { beginExercise } from "../../game/exercises.ts";
import type { Game } from "../../game/game.ts";
import { puzzleSolved } from "../../game/milestones.ts";
import { dailyPuzzle, nextPuzzle, oldMistakes, puzzleStates } from "../../game/puzzle-choice.ts";
import { openShare } from "../deals/share.ts";
import { apologise } from "../help/unavailable.ts";
import { captioned, div, note } from "../parts/blocks.ts";
import { footer, leaveBy, openDialog } from "../parts/dialog.ts";
import { button, el } from "../parts/dom.ts";
import type { Screen } from "../table/panel.ts";
import { t } from "../words/catalogue.ts";
import { cardName, dayName, gameName, pileName } from "../words/names.ts";
import { explain, points, sentences } from "../words/sentences.ts";
import { exercisePanel, type Offer } from "./exercise.ts";

const BANDS = 5;

export async function openPuzzles(game: Game): Promise<void> {
  const { records } = game;
  const { id } = game.view.game;
  const [states, [mistake, ...more]] = await Promise.all([puzzleStates(records, id), oldMistakes(records)]);
  const begin = (number: number) => () => beginExercise(game, "puzzle", id, number);
  const nameOf = (number: number): string => t("puzzles.entry", { number, state: states[number - 1] ?? "" });
  const entries = states.map((state, index) =>
    leaveBy(String(index + 1), begin(index + 1), {
      "aria-label": nameOf(index + 1),
      class: state === "solved" ? "won" : state,
    }),
  );
  const size = Math.ceil(states.length / BANDS);
  const bands = Array.from({ length: BANDS }, (_, band) => [
    el("h3", {}, t("puzzles.band", { band: String(band) })),
    div("puzzles", ...entries.slice(band * size, (band + 1) * size)),
  ]);
  const [daily, next = 1] = [dailyPuzzle(states.length), nextPuzzle(states)];
  const solved = states.filter((state) => state !== "open").length;
  const count = t("puzzles.count", { solved, count: states.length });
  const waiting = t("puzzles.ownCaption", { count: more.length + 1 });
  openDialog(
    t("puzzles.title"),
    note(t("puzzles.note", { game: gameName(id) }), " ", el("b", {}, count)),
    div(
      "list",
      leaveBy(captioned(t("puzzles.daily"), nameOf(daily)), begin(daily)),
      mistake && leaveBy(captioned(t("puzzles.own"), waiting), () => game.begin(mistake)),
    ),
    ...bands.flat(),
    footer(leaveBy(t("puzzles.play", { number: next }), begin(next), { class: "primary", autofocus: "" })),
  );
}

export function puzzleScreen(coach: Coach, puzzle: Puzzle): Screen {
  const { game } = coach;
  const { number } = puzzle;
  const all = button(t("puzzles.title"), () => openPuzzles(game));
  const share = button(t("action.share"), () => openShare(game));
  const tell = exercisePanel(game, t("puzzle.name", { number }), all, share);
  /** The next stage of help, which Hint gives too. */
  let help: Offer | undefined;
  let hintedAt = 0;
  const offerHelp = (sentence: string, offer?: Offer): void => {
    help = offer;
    tell(sentence, offer);
  };
  const goBack: Offer = [t("puzzle.goBack"), () => game.seek(puzzle.safe, "undone")];
  const showWhy = (): Cancel =>
    coach.ask("blockage", game.position.link, {
      answer(blockage) {
        if (!blockage) return;
        game.mark("activity", { from: blockage.pile, count: blockage.count });
        tell(explain("puzzle.blocked", blockage), goBack, true);
      },
    });
  const report = ({ verdict, moves }: Finding): void => {
    const [first] = withTable(game.position.link, (table) => table.play(moves));
    if (!first?.card || first.from === "s") {
      tell(t(`puzzle.${verdict}`), goBack, verdict === "unwinnable");
      if (verdict === "unwinnable") showWhy();
      return;
    }
    const card = cardName(first.card.face);
    const answer = (): void => {
      game.noteHint();
      game.mark("activity", { ...first, count: 1, moves: first.move });
      tell(t("puzzle.answered", { card, pile: pileName(first.to) }), help);
    };
    const nudge = (): void => offerHelp(t("puzzle.nudged", { card }), [t("coach.show-me"), answer]);
    const { cursor, founded, game: rules } = game.view;
    const task = cursor === game.span.first && t("puzzle.task", { count: rules.cards - founded });
    offerHelp(task || t("puzzle.winnable"), [t("page.hint"), nudge]);
  };
  const unavailable = (): void => report({ verdict: "unknown", moves: "" });
  const beginNext = async (): Promise<void> => {
    const next = nextPuzzle(await puzzleStates(game.records, puzzle.game));
    await (next ? beginExercise(game, "puzzle", puzzle.game, next) : openPuzzles(game));
  };
  const stop = coach.atEachPosition(() => {
    offerHelp(t("puzzle.checking"), [t("page.hint"), () => {}]);
    if (game.view.status !== "won") return judgePuzzle(coach, puzzle, { answer: report, unavailable });
    game.records.addMilestone(puzzleSolved(puzzle.game, number, puzzle.shown));
    tell(t("puzzle.solved", puzzle), [t("puzzle.next"), beginNext], true);
  });
  const hint = (): true => {
    // A double tap must not run through the nudge to the answer.
    if (Date.now() - hintedAt >= SLOW_DOUBLE_TAP_MS) help?.[1]();
    hintedAt = Date.now();
    return true;
  };
  return { stops: [stop], hint };
}

/** It is judged as a review's retry is, and Hint gives the answer. */
export function oldMistakeScreen(coach: Coach, mistake: OldMistake): Screen {
  const { game } = coach;
  const tell = exercisePanel(game, t("puzzles.own"));
  const date = dayName(today(new Date(mistake.playedAt)), { dateStyle: "medium" });
  const answer = async (retry?: Retry): Promise<void> => {
    if (!retry) tell(t("puzzle.ownTask", { date }));
    else if (retry.verdict === "unfinished") tell(t("retry.unfinishedText"));
    else if (retry.verdict === "worse") {
      const text = t("retry.worseText", { points: points(retry.best - retry.chance) });
      tell(
        sentences(t("retry.worse"), text),
        [t("retry.again"), () => game.seek(game.span.first, "undone")],
        true,
      );
    } else {
      game.records.addMilestone(mistake.milestone);
      const [next] = await oldMistakes(game.records);
      if (game.activity === mistake)
        tell(t("retry.good"), next && [t("puzzle.next"), () => game.begin(next)], true);
    }
  };
  const unavailable = (): void => apologise(() => game.begin({ ...mistake }));
  return { stops: [judgeRetries(coach, mistake.link, { answer, unavailable })] };
}
