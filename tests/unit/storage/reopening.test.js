import { expect, test } from "vitest";
import { saveForResult } from "../../../web/game/openings.ts";
import { LINE } from "../../support/engine.js";
import { sitDown } from "../../support/game.js";
import { resultOf, saveOf } from "../../support/records.js";

const WON = LINE.join(" ");

test.each([
  ["beside a later attempt", [saveOf(WON), saveOf("d", { playedAt: 9 })]],
  ["after an idle restart", [saveOf(`${WON} restart`)]],
])("a result opens at its win, %s", async (_, saves) => {
  const { game, records } = await sitDown("game=maria&seed=3");
  for (const save of saves) records.keep(save);
  game.saveNow();
  await records.settled();
  await game.open(saveForResult(records, resultOf()));
  await records.settled();
  expect([game.view.status, (await records.current()).status]).toEqual(["won", "won"]);
});
