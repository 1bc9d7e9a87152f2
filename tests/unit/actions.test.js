import { expect, test } from "vitest";
import { countRestarts, isAtDeal, startsWith, withRestart } from "../../web/engine/actions.ts";
import { ONE } from "../support/engine.js";

test("a game is at its deal before any move, after a restart, and after a jump all the way back", () => {
  const actions = "d restart d d back1 back1";
  const cursors = [0, 1, 2, 3, 4, 5, 6];
  expect(cursors.filter((cursor) => isAtDeal({ deal: { link: ONE }, actions, cursor }))).toEqual([0, 2, 6]);
  expect(isAtDeal({ deal: { link: ONE }, actions: "r", cursor: 0 })).toBe(false);
});

test("actions start with whole actions only", () => {
  const starts = ["", "d", "d.w-f", "d.w-f d", "d.w-f d d"].map((first) => startsWith("d.w-f d", first));
  expect(starts).toEqual([true, false, true, true, false]);
});

test("a restart is added after the last action", () => {
  const actions = withRestart(ONE, "d d");
  expect([actions, countRestarts(actions), countRestarts(actions, 2)]).toEqual(["d d restart", 1, 0]);
});
