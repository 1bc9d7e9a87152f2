import { expect, test } from "vitest";
import PUZZLES from "../../data/puzzles.json";
import { judgePuzzle } from "../../web/coach/judging.ts";
import { replayGame, replayWin } from "../../web/coach/replay.ts";
import { today } from "../../web/game/daily.ts";
import { beginExercise } from "../../web/game/exercises.ts";
import { dailyPuzzle, nextPuzzle, oldMistakes, puzzleStates } from "../../web/game/puzzle-choice.ts";
import { noteReview } from "../../web/game/reviews.ts";
import { LINE, linkAfter, viewOf } from "../support/engine.js";
import { answerTo, hintsFor, sitDown } from "../support/game.js";

const NUMBERS = PUZZLES.map((_, index) => index + 1);

test("every puzzle hides nothing, and its solution wins it", () => {
  expect(new Set(PUZZLES.map(({ link }) => link)).size).toBeGreaterThanOrEqual(200);
  for (const { link, solution, cards } of PUZZLES) {
    expect(viewOf(link)).toMatchObject({ stock: 0, status: "playing", founded: 104 - cards });
    expect(viewOf(`${link}.${solution}`).status).toBe("won");
  }
});

test.each(PUZZLES.filter((_, index) => index % 20 === 0))(
  "a trap is proved lost, and going back finds a win again: %#",
  async (puzzle) => {
    const { game, coach, play } = await sitDown();
    await beginExercise(game, "puzzle", "maria", PUZZLES.indexOf(puzzle) + 1);
    const judge = () => answerTo((listener) => judgePuzzle(coach, game.activity, listener));
    expect((await judge()).moves).toBe(puzzle.solution);
    const trap = puzzle.trap.moves.split(".");
    play(trap.slice(0, -1));
    expect((await judge()).verdict).toBe("winnable");
    const before = game.position.link;
    play(trap.slice(-1));
    expect((await judge()).verdict).toBe("unwinnable");
    game.seek(game.activity.safe);
    expect(game.position.link).toBe(before);
  },
);

test.each([
  ["stepping through one's own moves", false, ({ game }) => replayGame(game)],
  ["watching a win", true, ({ game }, win) => replayWin(game, win.join("."))],
  ["a hint in a replay", true, ({ game, coach }) => [replayGame(game), hintsFor(coach).ask()][1]],
])("after %s, it is %s that the answer was shown", async (_, shown, look) => {
  const seat = await sitDown();
  const [first, ...rest] = PUZZLES[0].solution.split(".");
  await beginExercise(seat.game, "puzzle", "maria", 1);
  seat.play([first]);
  await look(seat, rest);
  seat.game.leave();
  expect(seat.game.activity).toMatchObject({ name: "puzzle", shown });
});

test.each([
  [[], 1],
  [["1"], 9],
  [["1-shown"], 2],
  [["1", "9", "17-shown"], 13],
  [["9", "10-shown"], 8],
  [["1", "200-shown"], 9],
  [["240"], 239],
  [NUMBERS, undefined],
])("the next puzzle suits how the player has done: %#", async (done, next) => {
  const milestones = () => new Set(done.map((name) => `puzzle-${name}`));
  expect(nextPuzzle(await puzzleStates({ milestones }, "maria"))).toBe(next);
});

test("every puzzle has its day before any has a second", () => {
  expect(NUMBERS.map((days) => dailyPuzzle(PUZZLES.length, today() + days)).sort((a, b) => a - b)).toEqual(
    NUMBERS,
  );
});

test("a decided game's big mistake comes back on a later day, at no cost to the deal, until it is solved", async () => {
  const { game, records, play, deal } = await sitDown();
  const tomorrow = () => oldMistakes(records, today() + 1);
  const mistakes = [{ move: 8, cost: 0.2 }];
  play(LINE.slice(0, 20));
  noteReview(game, game.ownLink, { changes: Array(20), accuracy: 50, mistakes });
  expect(await tomorrow()).toEqual([]);
  await deal("game=maria&seed=3");
  expect(await oldMistakes(records)).toEqual([]);
  const [mistake] = await tomorrow();
  game.begin(mistake);
  game.noteHint();
  expect([game.position.link, game.save.spent?.hints ?? 0]).toEqual([linkAfter(7), 0]);
  records.addMilestone(mistake.milestone);
  expect(await tomorrow()).toEqual([]);
});
