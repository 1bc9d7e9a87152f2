import { expect, test } from "vitest";
import { PUZZLES, PuzzleTry } from "../../web/coach/learning/puzzle.ts";
import { viewOf } from "../support/engine.js";
import { answerTo, sitDown } from "../support/game.js";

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
    game.practise(puzzle.link);
    const attempt = new PuzzleTry(coach, puzzle);
    const judge = () => answerTo((listener) => attempt.judge(listener));
    expect((await judge()).moves.join(".")).toBe(puzzle.solution);
    const trap = puzzle.trap.moves.split(".");
    play(trap.slice(0, -1));
    expect((await judge()).verdict).toBe("winnable");
    const before = game.position.link;
    play(trap.slice(-1));
    expect((await judge()).verdict).toBe("unwinnable");
    attempt.goBack();
    expect(game.position.link).toBe(before);
  },
);
