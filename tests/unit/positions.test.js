// Games that start from a position, and the drafts that lead to them.

import { expect, test, vi } from "vitest";
import { watchReports } from "../../web/coach/endings.ts";
import { askVerdict } from "../../web/coach/verdict.ts";
import { newDraft } from "../../web/engine/reader.ts";
import { Editing, editOf } from "../../web/game/editing.ts";
import { noteReview } from "../../web/game/reviews.ts";
import { answerTo, settle, sitDown } from "../support/game.js";

/** The jack, queen and king of spades are left, in an unknown order. */
const LAST_THREE = "game=robie&cards=xKCKDKHTSxxz";
const topOfWaste = ({ view }) => view.piles[1].cards.at(-1)?.face;

test("a draw asks for its card until only one is left, and the answers are saved", async () => {
  const seat = await sitDown(LAST_THREE);
  const { game } = seat;
  game.askNextCard = vi.fn();
  expect([game.tap({ pile: "s", count: 1 }), game.play("d"), game.view.moves]).toEqual(["asked", "asked", 0]);
  game.play("QS");
  game.undo();
  game.play("KS");
  const again = (await seat.reload()).game;
  expect([topOfWaste(again), again.position.link]).toEqual(["KS", `${LAST_THREE}&moves=KS`]);
  again.play("QS");
  again.tap({ pile: "s", count: 1 });
  expect([again.view.status, game.askNextCard.mock.calls.length]).toEqual(["won", 2]);
});

test("no verdict, report or result comes of a position", async () => {
  const { game, coach, records, play } = await sitDown(LAST_THREE);
  const verdict = async () =>
    (await answerTo((listener) => askVerdict(coach, { seconds: 1, cores: "one" }, listener))).verdict;
  const report = vi.fn();
  watchReports(coach, report);
  expect(await verdict()).toBe("unknown");
  play(["KS", "QS"]);
  expect(await verdict()).toBe("winnable");
  // The win that is now known is no help from before the draws.
  game.seek(0);
  expect(await verdict()).toBe("unknown");
  play(["KS", "QS", "d"]);
  noteReview(game, game.ownLink, { changes: Array(3), accuracy: 100, mistakes: [] });
  await settle();
  expect([game.view.status, await records.results("robie"), report.mock.calls]).toEqual(["won", [], []]);
});

test("a draft is mended in place, keeps its cards in another game, and undoes each step", async () => {
  const { game } = await sitDown();
  const editing = new Editing(game, editOf(newDraft("maria", "0")));
  const links = [editing.edit.link];
  const step = (act) => {
    act();
    links.push(game.position.link);
  };
  game.begin(editing.edit);
  for (const face of ["9D", "9D", "3C"]) step(() => editing.enter(face));
  expect(editing.enter("9D")).toEqual({ code: "noneLeft", card: "9D" });
  editing.choose("t1", 2);
  step(() => editing.remove());
  step(() => editing.enter("5H"));
  step(() => editing.setGame("limited", "0"));
  step(() => editing.enter("KS"));
  expect(editing.unbuilt).toMatchObject({ place: { cards: ["9D", "5H", "3C", "KS"] }, at: 3 });
  step(() => editing.clear());
  for (const link of links.reverse()) {
    expect(game.position.link).toBe(link);
    editing.undo();
  }
});
