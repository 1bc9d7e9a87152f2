import { afterEach, describe, expect, test, vi } from "vitest";
import { medallionRadius } from "../../web/board/art/back.ts";
import { Pictures } from "../../web/board/art/pictures.ts";
import { contains } from "../../web/board/geometry.ts";
import { Painter } from "../../web/board/painter.ts";
import { changedPart } from "../../web/board/repaint.ts";
import { LINE, linkAfter, ONE } from "../support/engine.js";
import { HeadlessTable, TABLES } from "../support/table.js";

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test.each(Object.entries(TABLES))("a hint's arrow stays on the %s table, through a whole deal", (_, size) => {
  for (const leftHanded of [false, true]) {
    const table = new HeadlessTable(linkAfter(0), { size, leftHanded });
    for (const move of LINE) {
      const [pile, target] = move.split("-");
      if (target) {
        const { destinations } = table.stage.scene.piles.find(({ id }) => id === pile);
        const to = destinations[0].find((id) => id === target || id[0] === target);
        table.stage.suggest({ from: { pile, count: 1 }, to });
        // A curve lies within the triangle of these three.
        const points = Object.values(table.stage.nextFrame().arrow);
        expect(
          points.map((point) => contains({ x: 0, y: 0, ...size }, point)),
          move,
        ).toEqual([true, true, true]);
      }
      table.attempt(() => move);
    }
  }
});

test.each(Object.entries(TABLES))("a stock of 104 fits its medallion on the %s table", (_, size) => {
  const { stage, card } = new HeadlessTable("game=robie-two-deck&seed=1", { size });
  const widest = {};
  const fillText = (text, _x, _y, width) => Object.assign(widest, { [text]: width });
  const pen = new Proxy({ fillText }, { get: (own, name) => own[name] ?? (() => {}) });
  vi.stubGlobal("Path2D", class {});
  new Painter(pen, { card, palette: {}, size: card, back: () => card }).paint(stage.nextFrame());
  expect(widest[104]).toBeLessThan(2 * medallionRadius(card.width));
});

describe("the part that is painted again", () => {
  const holding = ({ stage }, x, y, over) => {
    stage.hold({ pile: "t9", count: 1, at: { x, y }, over });
    return stage.nextFrame();
  };

  test("in a drag is around the card's two places, and a target that lights up", () => {
    const table = new HeadlessTable(ONE);
    const { width, height } = table.card;
    const [first, second] = [holding(table, 200, 400), holding(table, 210, 420)];
    const part = changedPart(first, second);
    expect(contains(part, { x: 197, y: 397 }) && contains(part, { x: 213 + width, y: 425 + height })).toBe(
      true,
    );
    expect(part.width * part.height).toBeLessThan(width * height * 4);
    expect(contains(part, table.spot("t4"))).toBe(false);
    expect(contains(changedPart(second, holding(table, 210, 420, "t4")), table.spot("t4"))).toBe(true);
  });

  test("is the whole table as a drag starts, and after a move", () => {
    const table = new HeadlessTable(ONE);
    const [resting, held] = [table.stage.nextFrame(), holding(table, 200, 400)];
    table.attempt(() => "t9-t4");
    expect([changedPart(resting, held), changedPart(held, table.stage.nextFrame())]).toEqual([
      undefined,
      undefined,
    ]);
  });
});

test("old pictures stand in while a frame has no time to draw new ones, and are then emptied", () => {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  vi.stubGlobal("document", { createElement: () => ({}) });
  const pictures = new Pictures();
  const frame = (width, subjects, variant = "") => {
    const draw = (canvas) => {
      canvas.width = width;
      now += 4;
    };
    const widths = [];
    const unfinished = pictures.frame(() => {
      for (const subject of subjects)
        widths.push(pictures.get(subject, variant, draw, () => ({ width: "blank" })).width);
    });
    return [widths, unfinished];
  };
  expect(frame(50, "abcde")).toEqual([[50, 50, 50, 50, 50], false]);
  const unused = pictures.get("e", "");
  pictures.outdate();
  expect(frame(40, "abcd")).toEqual([[50, 50, 50, 50], true]);
  // A picture that was never drawn has a little longer.
  expect(frame(40, "abcdz")).toEqual([[40, 40, 50, 50, 40], true]);
  expect(unused.width).toBe(50);
  expect(frame(40, "abcdz")).toEqual([[40, 40, 40, 40, 40], false]);
  expect(unused.width).toBe(0);
  expect(frame(30, "pqras", "small")).toEqual([[30, 30, 30, 40, "blank"], true]);
  expect(frame(30, "pqras", "small")).toEqual([[30, 30, 30, 30, 30], false]);
});
