import { expect, test } from "vitest";
import { tableSprites } from "../../web/board/frame.ts";
import { layOut } from "../../web/board/layout.ts";
import { moveDepartures, planFlights, poseAt, stillFlying } from "../../web/board/motion.ts";
import { buildScene, pileIn } from "../../web/board/scene.ts";
import { rules } from "../support/engine.js";

const layout = layOut({ width: 1440, height: 790 }, 9, 8, {});

function flightsOf(table, act) {
  const before = tableSprites(buildScene(table.view(), layout), [], 0);
  const shifts = act();
  const scene = buildScene(table.view(), layout);
  return { scene, flights: planFlights(before, scene, moveDepartures(shifts), 0) };
}

test("a drawn card turns over as it leaves the stock, and autoplay follows a card at a time", () => {
  const table = new rules.Table("game=maria&seed=1");
  const { scene, flights } = flightsOf(table, () => table.play("d.t2-f.t5-f"));
  const inOrder = flights.sort((a, b) => a.start - b.start);
  expect(inOrder.map(({ face }) => face)).toEqual(["AC", "AD", "AS"]);
  expect(new Set(inOrder.map(({ start }) => start)).size).toBe(3);
  expect(poseAt(inOrder[0], 0)).toMatchObject({ x: pileIn(scene, "s").top.x, turn: 0 });
  expect(poseAt(inOrder[0], 1000)).toMatchObject({ x: expect.closeTo(pileIn(scene, "w").top.x), turn: 1 });
  expect(stillFlying(flights, 1000)).toEqual([]);
});

test("an undone draw flies back to the stock", () => {
  const table = new rules.Table("game=maria&seed=1&moves=d");
  const { flights } = flightsOf(table, () => table.undo());
  expect(flights).toMatchObject([{ face: "AC", to: { turn: 0 } }]);
});
