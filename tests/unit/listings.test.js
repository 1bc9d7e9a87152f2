import { expect, test, vi } from "vitest";
import formerlyListed from "../../data/formerly-listed.json";
import starter from "../../data/starter.json";
import graded from "../../data/winnable.json";
import { dealOf } from "../../web/engine/links.ts";
import { dailiesOf, dailyDeal, minutesToNextDeal } from "../../web/game/daily.ts";
import { listingOf } from "../../web/game/listings.ts";
import { instantDeal, listedSave } from "../../web/game/openings.ts";
import { sitDown } from "../support/game.js";
import { openTab } from "../support/records.js";

const dailies = await dailiesOf("maria");
const FIRST_DAY = dailies.firstDay;
const NOW = FIRST_DAY + 100;
const deal = (seed, game = "maria") => dealOf(`game=${game}&seed=${seed}`);

test("a daily deal is that day's up to tomorrow, and only winnable beyond", async () => {
  for (const day of [FIRST_DAY, NOW, NOW + 1]) {
    expect(await listingOf(dealOf(dailyDeal(dailies, day)), NOW)).toMatchObject({ kind: "daily", day });
  }
  expect((await listingOf(dealOf(dailyDeal(dailies, NOW + 2)), NOW)).kind).toBe("winnable");
  expect(minutesToNextDeal(new Date(2027, 0, 31, 22, 29, 30))).toBe(91);
});

test("every listed deal is known, and no other", async () => {
  for (const [kind, { seeds, pars }] of Object.entries(graded)) {
    expect(await listingOf(deal(seeds.at(-1)), NOW)).toEqual({
      kind,
      par: pars[seeds.length - 1] ?? undefined,
    });
  }
  for (const seed of formerlyListed) expect((await listingOf(deal(seed), NOW)).kind).toBe("winnable");
  for (const seed of starter.seeds) expect((await listingOf(deal(seed), NOW)).kind).toBe("gentle");
  expect(await listingOf(deal(2), NOW)).toBeUndefined();
  expect(await listingOf(deal(starter.seeds[0], "streets"), NOW)).toBeUndefined();
});

test("a first visit gets a gentle starter", async () => {
  const { kind, deal } = await instantDeal(await openTab(""));
  expect(kind).toBe("gentle");
  expect(starter.seeds).toContain(Number(deal.seed));
});

test("a grade's last deal is found without asking about every other, and then none comes twice", async () => {
  const { records } = await sitDown();
  const [last, ...met] = graded.hard.seeds.map((seed) => deal(seed));
  vi.spyOn(records, "results").mockImplementation(async () => met.map((each) => ({ deal: each })));
  vi.spyOn(records, "hasMet").mockImplementation(async (link) => met.some((each) => each.link === link));
  records.changeSettings({ level: "hard" });
  expect(await listedSave(records, "maria")).toMatchObject({ deal: last, kind: "hard" });
  expect(records.hasMet.mock.calls.length).toBeLessThan(10);
  met.push(last);
  expect(await listedSave(records, "maria")).toBeUndefined();
  expect((await instantDeal(records)).kind).toBe("any");
});

test.each([
  ["stored settings", "settings", { v: 1, level: "easy" }],
  ["only a game", "current", { v: 1, save: "save:game=maria&seed=2" }],
])("a player of the first release with %s stays on easy deals", async (_, key, record) => {
  localStorage.setItem(`maria-robie:${key}`, JSON.stringify(record));
  expect((await instantDeal(await openTab())).kind).toBe("easy");
});
