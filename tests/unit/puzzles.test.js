import { expect, test } from "vitest";
import PUZZLES from "../../data/puzzles.json";
import { judgePuzzle } from "../../web/coach/puzzle.ts";
import { replayGame, replayWin } from "../../web/coach/replay.ts";
import { beginExercise } from "../../web/game/exercises.ts";
import { viewOf } from "../support/engine.js";
import { answerTo, hintsFor, sitDown } from "../support/game.js";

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
    expect((await judge()).moves.join(".")).toBe(puzzle.solution);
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
  ["watching a win", true, ({ game }, win) => replayWin(game, win)],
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
