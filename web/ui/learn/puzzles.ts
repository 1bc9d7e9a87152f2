/** The list of puzzles, and a puzzle on the table. */

import { SLOW_DOUBLE_TAP_MS } from "../../board/double-tap.ts";
import type { Coach } from "../../coach/coach.ts";
import { judgePuzzle } from "../../coach/puzzle.ts";
import { markOf } from "../../engine/lines.ts";
import type { Finding } from "../../engine/solver.ts";
import type { Puzzle } from "../../game/activity.ts";
import { beginExercise, puzzlesOf } from "../../game/exercises.ts";
import type { Game } from "../../game/game.ts";
import { puzzleSolved } from "../../game/milestones.ts";
import type { Records } from "../../storage/records.ts";
import { openShare } from "../deals/share.ts";
import { footer, leaveBy, openDialog } from "../parts/dialog.ts";
import { button, el } from "../parts/dom.ts";
import { note } from "../parts/fields.ts";
import type { Screen } from "../screen.ts";
import type { Panel } from "../table/panel.ts";
import { t } from "../words/catalogue.ts";
import { cardName, gameName, pileName } from "../words/names.ts";
import { exercisePanel, type Offer } from "./exercise.ts";

const BANDS = 5;

export async function openPuzzles(game: Game, records: Records): Promise<void> {
  const { id } = game.view.game;
  const [puzzles, reached] = await Promise.all([puzzlesOf(id), records.milestones()]);
  const stateOf = (number: number): string =>
    reached.has(puzzleSolved(id, number))
      ? "solved"
      : reached.has(puzzleSolved(id, number, true))
        ? "shown"
        : "open";
  const entry = (number: number): HTMLElement => {
    const state = stateOf(number);
    return leaveBy(String(number), () => beginExercise(game, "puzzle", id, number), {
      "aria-label": t("puzzles.entry", { number, state }),
      class: state === "solved" ? "won" : state,
    });
  };
  const numbers = puzzles.map((_, index) => index + 1);
  const size = Math.ceil(numbers.length / BANDS);
  const bands = Array.from({ length: BANDS }, (_, band) => [
    el("h3", {}, t("puzzles.band", { band: String(band) })),
    el("div", { class: "puzzles" }, ...numbers.slice(band * size, (band + 1) * size).map(entry)),
  ]);
  const open = numbers.filter((number) => stateOf(number) === "open");
  const [next = 1] = open;
  const count = t("puzzles.count", { solved: numbers.length - open.length, count: numbers.length });
  openDialog(
    t("puzzles.title"),
    note(t("puzzles.note", { game: gameName(id) }), " ", el("b", {}, count)),
    ...bands.flat(),
    footer(
      leaveBy(t("puzzles.play", { number: next }), () => beginExercise(game, "puzzle", id, next), {
        class: "primary",
        autofocus: "",
      }),
    ),
  );
}

export function puzzleScreen(coach: Coach, records: Records, panel: Panel, puzzle: Puzzle): Screen {
  const { game } = coach;
  const { number, count } = puzzle;
  const tell = exercisePanel(
    game,
    panel,
    t("puzzle.name", { number }),
    button(t("puzzles.title"), () => openPuzzles(game, records)),
    button(t("action.share"), () => openShare(game)),
  );
  /** The next stage of help, which Hint gives too. */
  let help: Offer | undefined;
  let hintedAt = 0;
  const offerHelp = (sentence: string, offer?: Offer): void => {
    help = offer;
    tell(sentence, offer);
  };
  const report = ({ verdict, moves: [move] }: Finding): void => {
    const mark = move && markOf(game.position.link, move);
    if (!mark?.card) {
      const goBack = (): void => game.seek(puzzle.safe, "undone");
      tell(t(`puzzle.${verdict}`), [t("puzzle.goBack"), goBack], verdict === "unwinnable");
      return;
    }
    const card = cardName(mark.card);
    const answer = (): void => {
      game.noteHint();
      game.mark("activity", { ...mark, moves: [mark.move] });
      tell(t("puzzle.answered", { card, pile: pileName(mark.to) }), help);
    };
    const nudge = (): void => offerHelp(t("puzzle.nudged", { card }), [t("coach.show-me"), answer]);
    const { cursor, founded, game: rules } = game.view;
    const task = cursor === game.span.first && t("puzzle.task", { count: rules.cards - founded });
    offerHelp(task || t("puzzle.winnable"), [t("page.hint"), nudge]);
  };
  const close = coach.atEachPosition(() => {
    offerHelp(t("puzzle.checking"), [t("page.hint"), () => {}]);
    if (game.view.status !== "won") {
      judgePuzzle(coach, puzzle, {
        answer: report,
        unavailable: () => report({ verdict: "unknown", moves: [] }),
      });
      return;
    }
    records.addMilestone(puzzleSolved(puzzle.game, number, puzzle.shown));
    const next: Offer = [t("puzzle.next"), () => beginExercise(game, "puzzle", puzzle.game, number + 1)];
    tell(t("puzzle.solved", puzzle), number < count ? next : undefined, true);
  });
  const hint = (): true => {
    // A double tap must not run through the nudge to the answer.
    if (Date.now() - hintedAt >= SLOW_DOUBLE_TAP_MS) help?.[1]();
    hintedAt = Date.now();
    return true;
  };
  return { close, hint };
}
