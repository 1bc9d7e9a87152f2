import { expect, test } from "vitest";
import { DEAL, LINE, linkAfter } from "../../support/engine.js";
import { sitDown } from "../../support/game.js";

test("winning again after undo or restart is still one game and one win", async () => {
  const { game, play, figures } = await sitDown();
  play(LINE);
  game.undo();
  game.play(LINE[game.view.moves]);
  expect(game.view.status).toBe("won");
  await game.restart();
  play(["d"]);
  expect(await figures()).toMatchObject({ played: 1, won: 1, streak: 1 });
});

test("a deal counts from the first move, and a link that arrives won is no win", async () => {
  const { game, play, open, figures } = await sitDown();
  await open(linkAfter(LINE.length));
  game.undo();
  play(LINE.slice(-1));
  expect(game.view.status).toBe("won");
  expect(await figures()).toMatchObject({ played: 0, won: 0, wonWithHelp: 0 });
});

test("two tabs on different deals lose nothing and both count", async () => {
  const other = "game=maria&seed=3";
  const [first, second] = [await sitDown(), await sitDown(other)];
  for (const tab of [first, second, first, second, second]) tab.play(["d"]);
  for (const { records } of [first, second]) await records.settled();
  const [again, otherAgain] = [await sitDown(DEAL), await sitDown(other)];
  expect([again.game.save.actions, otherAgain.game.save.actions]).toEqual(["d d", "d d d"]);
  expect(await again.figures()).toMatchObject({ played: 2 });
});
