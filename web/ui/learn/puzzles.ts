/** The list of puzzles, and a puzzle on the table. */

import { PUZZLES, PuzzleTry } from "../../coach/learning/puzzle.ts";
import type { Finding } from "../../engine/solver.ts";
import { puzzleSolved } from "../../game/milestones.ts";
import { addressOf, showInAddress } from "../address.ts";
import { openMessage } from "../deals/share.ts";
import { footer, leaveBy, openDialog } from "../parts/dialog.ts";
import { button, el } from "../parts/dom.ts";
import { note } from "../parts/fields.ts";
import { DOUBLE_PRESS_MS } from "../parts/press-through.ts";
import { say } from "../table/notice.ts";
import { t } from "../words/catalogue.ts";
import { cardName, pileName } from "../words/names.ts";
import type { Classroom, Offer } from "./classroom.ts";

const BANDS = 5;

export async function openPuzzles(room: Classroom): Promise<void> {
  const reached = await room.records.milestones();
  const stateOf = (number: number): string =>
    reached.has(puzzleSolved(number)) ? "solved" : reached.has(puzzleSolved(number, true)) ? "shown" : "open";
  const entry = (number: number): HTMLElement => {
    const state = stateOf(number);
    return leaveBy(String(number), () => startPuzzle(room, number), {
      "aria-label": t("puzzles.entry", { number, state }),
      class: state === "solved" ? "won" : state,
    });
  };
  const numbers = PUZZLES.map((_, index) => index + 1);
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
    note(t("puzzles.note"), " ", el("b", {}, count)),
    ...bands.flat(),
    footer(
      leaveBy(t("puzzles.play", { number: next }), () => startPuzzle(room, next), {
        class: "primary",
        autofocus: "",
      }),
    ),
  );
}

/** Opens the puzzle that a link's field names. */
export function followPuzzleLink(room: Classroom, text: string): void {
  const number = Number(text);
  if (/^\d+$/.test(text) && PUZZLES[number - 1]) startPuzzle(room, number);
  else say(t("puzzle.missing", { text: text.slice(0, 20), count: PUZZLES.length }));
}

function startPuzzle(room: Classroom, number: number): void {
  const puzzle = PUZZLES[number - 1];
  if (!puzzle) return;
  const { coach, records } = room;
  const { game } = coach;
  const attempt = new PuzzleTry(coach, puzzle);
  const link = `puzzle=${number}`;
  let help: Offer | undefined;
  let hintedAt = 0;
  const offerHelp = (sentence: string, offer?: Offer): void => {
    help = offer;
    room.tell(sentence, offer);
  };
  const report = ({ verdict, moves }: Finding): void => {
    if (verdict !== "winnable") {
      room.tell(
        t(`puzzle.${verdict}`),
        [t("puzzle.goBack"), () => attempt.goBack()],
        verdict === "unwinnable",
      );
      return;
    }
    const { from, to, card } = attempt.firstOf(moves);
    const answer = (): void => {
      attempt.shown = true;
      room.point({ from, to });
      room.tell(t("puzzle.answered", { card: cardName(card), pile: pileName(to) }), help);
    };
    const nudge = (): void =>
      offerHelp(t("puzzle.nudged", { card: cardName(card) }), [t("puzzle.answer"), answer]);
    const atStart = game.view.cursor === game.span.first;
    offerHelp(atStart ? t("puzzle.task", { count: puzzle.cards }) : t("puzzle.winnable"), [
      t("puzzle.nudge"),
      nudge,
    ]);
  };
  const atPosition = (): void => {
    offerHelp(t("puzzle.checking"), [t("puzzle.nudge"), () => {}]);
    if (game.view.status !== "won") {
      attempt.judge({ answer: report, unavailable: () => report({ verdict: "unknown", moves: [] }) });
      return;
    }
    records.addMilestone(puzzleSolved(number, attempt.shown));
    const next: Offer = [t("puzzle.next"), () => startPuzzle(room, number + 1)];
    room.tell(t("puzzle.solved", attempt), PUZZLES[number] && next, true);
  };
  const share = (): void =>
    openMessage(t("puzzle.name", { number }), {
      text: t("puzzle.shareText", { number }),
      url: addressOf(link),
    });
  room.begin({
    name: "puzzle",
    title: t("puzzle.name", { number }),
    caption: t("puzzle.caption", { number, count: PUZZLES.length }),
    link: puzzle.link,
    actions: [button(t("puzzles.title"), () => openPuzzles(room)), button(t("action.share"), share)],
    atPosition,
    hint() {
      // A double tap must not run through the nudge to the answer.
      if (Date.now() - hintedAt >= DOUBLE_PRESS_MS) help?.[1]();
      hintedAt = Date.now();
    },
    onReplay: () => Object.assign(attempt, { shown: true }),
    onClose() {
      if (location.hash === `#${link}`) showInAddress(game.save, game.save.deal.link);
    },
  });
  showInAddress(game.save, link);
}
