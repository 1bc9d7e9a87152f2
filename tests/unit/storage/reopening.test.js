import { expect, test } from "vitest";
import { saveForResult } from "../../../web/game/past-games.ts";
import { DEAL, LINE } from "../../support/engine.js";
import { sitDown } from "../../support/game.js";
import { resultOf, saveOf } from "../../support/records.js";

const WON = LINE.join(" ");

test.each([
  ["beside a later attempt", [saveOf(WON), saveOf("d", { playedAt: 9 })]],
  ["after an idle restart", [saveOf(`${WON} restart`)]],
  ["after a restart that was played on", [saveOf(`${WON} restart d`)]],
  ["after an undo", [saveOf(WON, { cursor: 9 })]],
])("a result opens at its win, %s", async (_, saves) => {
  const { game, records } = await sitDown("game=maria&seed=3");
  for (const save of saves) records.keep(save);
  game.saveNow();
  await records.settled();
  await game.open(saveForResult(records, resultOf()));
  await records.settled();
  expect([game.view.status, (await records.current()).status]).toEqual(["won", "won"]);
});

test.each([
  ["a new move", ({ play }) => play(["d"]), "d"],
  ["a restart", ({ game }) => game.restart(), "restart"],
])("a win that is undone outlasts %s, and both games reopen", async (_, act, last) => {
  const seat = await sitDown();
  const { game, records, play, open } = seat;
  play(LINE);
  const won = game.save;
  game.seek(2);
  await act(seat);
  play(["d"]);
  await records.settled();
  await game.open(saveForResult(records, resultOf()));
  expect(game.save).toMatchObject({ status: "won", actions: won.actions });
  await open(DEAL);
  expect(game.save.actions).toBe([...LINE.slice(0, 2), last, "d"].join(" "));
  expect(await records.savesOf(DEAL)).toHaveLength(2);
});

test("a deal that was won cannot be given up", async () => {
  const { game, play } = await sitDown();
  play(LINE);
  await game.restart();
  play(["d"]);
  expect(game.wouldGiveUp("maria")).toBe(false);
});
