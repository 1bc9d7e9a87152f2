import { expect, test } from "vitest";
import { overlap } from "../../web/board/geometry.ts";
import { dropTarget, hitTest } from "../../web/board/hit.ts";
import { layOut } from "../../web/board/layout.ts";
import { boxOf, pileIn } from "../../web/board/scene.ts";
import { Stage } from "../../web/board/stage.ts";
import { rules, seededRandom, viewOf } from "../support/engine.js";

function sceneOf(view, width, height, options = {}, spread = undefined) {
  const stage = new Stage(
    { still: true, measure: () => ({ width, height }), invalidate() {} },
    view,
    options,
    () => {},
  );
  stage.spread(spread);
  return stage.scene;
}

/** The layout knows no rules, so any cards will do. */
function withPiles(game, heightOf) {
  const view = viewOf(`game=${game}&seed=1`);
  let id = 0;
  for (const pile of view.piles)
    pile.cards = Array.from({ length: heightOf[pile.kind] ?? 0 }, () => ({ id: id++, face: "AS" }));
  return view;
}

const onTable = (box, width, height) =>
  box.x >= -0.01 &&
  box.y >= -0.01 &&
  box.x + box.width <= width + 0.01 &&
  box.y + box.height <= height + 0.01;

test.each(rules.games().map(({ id }) => id))(
  "%s has no pile off the table or over another, at any size",
  (game) => {
    const random = seededRandom(1);
    const screens = [
      [320, 568],
      [2160, 3840],
      [320, 3840],
      [700, 700],
      // Phones at 200% zoom.
      [180, 320],
      [195, 422],
    ];
    for (let count = 0; count < 120; count++)
      screens.push([320 + random(count % 2 ? 500 : 1841), 568 + random(count % 2 ? 600 : 3273)]);
    for (const [screenWidth, screenHeight] of screens.flatMap(([a, b]) => [
      [a, b],
      [b, a],
    ])) {
      // Bars and panels take anything up to this much of the screen.
      const [width, height] = [
        screenWidth - random(60),
        screenHeight - random(screenHeight > 500 ? 230 : 80),
      ];
      const view = withPiles(game, {
        waste: random(game === "robie" ? 52 : 105),
        column: random(17),
        foundation: random(14),
      });
      const options = { leftHanded: random(2) === 1, largePrint: random(2) === 1 };
      const scene = sceneOf(view, width, height, options);
      const boxes = scene.piles.map(({ id }) => boxOf(scene, { pile: id, count: 104 }));
      const faults = boxes.filter(
        (box, index) =>
          !onTable(box, width, height) || boxes.slice(0, index).some((other) => overlap(box, other) > 0.01),
      );
      expect(faults, `${width}×${height}`).toEqual([]);
      for (const pile of view.game.columns > 0 ? ["w", "t1", "t9"] : ["w"]) {
        const spread = boxOf(sceneOf(view, width, height, options, pile), { pile, count: 104 });
        expect(onTable(spread, width, height), `${pile} spread at ${width}×${height}`).toBe(true);
      }
    }
  },
);

test.each([
  [613, 282],
  [360, 502],
])("on a %i×%i table, each card of a 16-card column can be read and touched", (width, height) => {
  const view = withPiles("maria", { column: 16, waste: 30 });
  const crowded = pileIn(sceneOf(view, width, height), "t5").crowded;
  const scene = sceneOf(view, width, height, {}, crowded ? "t5" : undefined);
  const { tightStrip } = scene.layout.card;
  expect(tightStrip).toBeGreaterThan(16);
  for (const { x, y, count } of scene.cards.filter(({ pile }) => pile === "t5")) {
    for (const down of [0.5, tightStrip - 0.5])
      expect(hitTest(scene, { x: x + 10, y: y + down })).toEqual({ pile: "t5", count });
  }
});

test.each([false, true])(
  "an upright phone shows the whole waste on bare felt, with largePrint %s",
  (largePrint) => {
    const piles = (column) =>
      sceneOf(withPiles("maria", { column, waste: 60 }), 390, 706, { largePrint }).piles;
    expect(piles(7).filter(({ crowded }) => crowded)).toEqual([]);
    // A long column takes the room back.
    expect(piles(16).flatMap(({ id, crowded }) => (crowded ? id : []))).toEqual(["w"]);
  },
);

test("a small phone's table stays upright under a tall panel", () => {
  const { areas } = layOut({ width: 320, height: 270 }, 9, 8, {});
  expect(areas.get("w").fan).toBe("left");
  expect(areas.get("f8").y).toBe(areas.get("f1").y);
  // On its side, beside a review, the columns need the whole height.
  expect(layOut({ width: 397, height: 337 }, 9, 8, {}).areas.get("w").fan).toBe("up");
});

test("a drop finds the right foundation from any, and a nudge puts the card back", () => {
  const scene = sceneOf(viewOf("game=maria&seed=1"), 1440, 790);
  const ace = { pile: "t2", count: 1 };
  expect(dropTarget(scene, ace, pileIn(scene, "f8").top)).toBe("f3");
  const five = pileIn(scene, "t6").top;
  expect(
    dropTarget(scene, { pile: "t6", count: 1 }, { ...five, x: five.x + five.width * 0.2 }),
  ).toBeUndefined();
  expect(dropTarget(scene, { pile: "t6", count: 1 }, { ...five, x: five.x + five.width * 0.5 })).toBe("t7");
});
