import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import "../support/engine.js";
import { dailiesOf, dailyDeal, dailyStreak, today } from "../../web/game/daily.ts";

const dailies = await dailiesOf("maria");
const FIRST_DAY = dailies.firstDay;

test("the daily deals are frozen, and none repeats for ten years", () => {
  const deals = Array.from({ length: 3700 }, (_, day) => dailyDeal(dailies, FIRST_DAY + day));
  expect(new Set(deals).size).toBe(3700);
  expect(createHash("sha256").update(deals.join()).digest("hex")).toBe(
    "799d97798788d4460b0c1119f57082e5bd65de411ef40337729a34ddadf5e4cb",
  );
});

test("a day is the local calendar date", () => {
  expect(today(new Date(2026, 11, 1, 0, 0))).toBe(FIRST_DAY);
  expect(today(new Date(2026, 11, 1, 23, 59))).toBe(FIRST_DAY);
  expect(today(new Date(2027, 11, 1))).toBe(FIRST_DAY + 365);
});

test("a streak survives until today's deal has been missed", () => {
  const won = (day) => [3, 5, 6, 7].includes(day);
  expect([7, 8, 9].map((day) => dailyStreak(day, won))).toEqual([3, 3, 0]);
});
