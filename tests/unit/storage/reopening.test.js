import { expect, test, vi } from "vitest";
import winnable from "../../../data/winnable.json";
import { listedDeal } from "../../../web/game/deal-lists.ts";
import { saveForResult } from "../../../web/game/openings.ts";
import { LINE } from "../../support/engine.js";
import { sitDown } from "../../support/game.js";
import { openTab, resultOf, saveOf } from "../../support/records.js";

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

test("the last unmet deal of a list is found without asking about every other", async () => {
  const tab = await openTab();
  const [unmet, ...met] = winnable.easy.seeds.map((seed) => `game=maria&seed=${seed}`);
  for (const deal of met) tab.addResult(resultOf({ deal }));
  await tab.settled();
  const hasMet = vi.spyOn(tab, "hasMet");
  expect(await listedDeal(tab, "maria", "easy")).toBe(unmet);
  expect(hasMet.mock.calls.length).toBeLessThan(10);
});
