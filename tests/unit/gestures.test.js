import { beforeEach, describe, expect, test, vi } from "vitest";
import { distance } from "../../web/board/geometry.ts";
import { shortcutOf } from "../../web/board/keyboard.ts";
import { pileIn } from "../../web/board/scene.ts";
import {
  DEAL,
  dealEndingIn,
  LINE,
  linkAfter,
  ONE,
  seededRandom,
  vectors,
  viewOf,
} from "../support/engine.js";
import { HeadlessTable, TABLES } from "../support/table.js";

beforeEach(() => {
  vi.useFakeTimers();
});

const MOUSE = { size: TABLES.desktop, mouse: true };

/** The first position on the known winning line of which something is true. */
function firstWhere(wanted, options) {
  for (let count = 1; count < LINE.length; count++) {
    const table = new HeadlessTable(linkAfter(count), options);
    const found = wanted(table.stage.scene);
    if (found) return [table, found];
  }
  throw new Error("no such position");
}

describe("a slip", () => {
  test.each([
    ["9 px by finger", {}, 9],
    ["20 px by finger, half way to the next column", {}, -20],
    ["5 px by mouse", MOUSE, 5],
  ])("of %s is a tap", (_, options, right) => {
    const table = new HeadlessTable(DEAL, options);
    const meant = table.rules.planTap("t9", 1);
    table.trace(table.spot("t9"), [
      [0, "down"],
      [30, "move", right / 3, 1],
      [30, "move", right, 0],
      [30, "up", right, 0],
    ]);
    expect(table.played).toEqual([meant]);
  });

  test("is not what a card taken away and brought back has made", () => {
    const table = new HeadlessTable(DEAL);
    table.trace(table.spot("t9"), [
      [0, "down"],
      [100, "move", -90, 60],
      [300, "move", 2, 2],
      [50, "up", 2, 2],
    ]);
    expect([table.played, table.refusals]).toEqual([[], []]);
  });

  test("just past the waste's edge does not draw", () => {
    const table = new HeadlessTable(`${ONE}&moves=d`);
    const { x, y } = table.spot("w");
    table.tap({ x: x + table.card.width / 2 + 2, y });
    expect(table.played).not.toContain("d");
  });

  test("just past a card's edge still touches it", () => {
    const table = new HeadlessTable(DEAL);
    const { x, y } = table.spot("t9");
    table.tap({ x, y: y + table.card.height / 2 + 7 });
    expect(table.played).toHaveLength(1);
  });
});

describe("taps on one spot", () => {
  /** Each tap is held for 60 ms, and a gap runs from its end. */
  const taps = (gaps, slowDoubleTaps = false) => {
    const table = new HeadlessTable(dealEndingIn("maria", "AS", "AH", "AD", "AC"), {
      ...MOUSE,
      slowDoubleTaps,
    });
    const { x, y } = table.spot("t1");
    for (const gap of [0, ...gaps]) table.tap({ x, y: y - table.card.height / 2 + 4 }, gap);
    return table.played.length;
  };

  test.each([[[90]], [[90, 90]], [[150, 150]], [[80, 80, 80, 80]]])(
    "after gaps of %j ms make one move",
    (gaps) => {
      expect([taps(gaps), taps(gaps, true)]).toEqual([1, 1]);
    },
  );

  test.each([190, 300, 450])("after gaps of %i ms all count, unless repeats are to be ignored", (gap) => {
    expect([taps([gap, gap]), taps([gap, gap], true)]).toEqual([3, 1]);
  });

  test("each count after a pause, and a steady tapper is never locked out", () => {
    expect(taps([600], true)).toBe(2);
    expect(taps([400, 400, 400], true)).toBe(2);
    expect(taps([150, 150, 150])).toBe(2);
  });

  test.each([false, true])(
    "on the waste's edge and then the stock's both count, with slowDoubleTaps %s",
    (slowDoubleTaps) => {
      const table = new HeadlessTable(`${ONE}&moves=d`, { slowDoubleTaps });
      const edge = table.card.width / 2 - 3;
      const [waste, stock] = [table.spot("w"), table.spot("s")];
      table.tap({ ...waste, x: waste.x + edge });
      table.tap({ ...stock, x: stock.x - edge }, 20);
      expect(table.played).toEqual(["w-f", "d"]);
    },
  );

  test("play a selected card even when slow, but pick up a run when they move to it", () => {
    const single = new HeadlessTable(ONE, { tapToSelect: true });
    for (const gap of [0, 400]) single.tap(single.spot("t2"), gap);
    expect(single.played).toEqual(["t2-f"]);
    const run = new HeadlessTable(`${ONE}&moves=t9-t4`, { tapToSelect: true });
    const { x, y } = pileIn(run.stage.scene, "t4").top;
    for (const down of [5, -5]) run.tap({ x: x + 9, y: y + down }, 190);
    expect([run.played, run.stage.selection]).toEqual([[], { pile: "t4", count: 2 }]);
  });

  test("all count on the stock, and so do quick taps on different piles", () => {
    const table = new HeadlessTable("game=maria&seed=1");
    for (const pile of ["s", "w", "s", "s", "t2", "t5"]) table.tap(table.spot(pile), 20);
    expect(table.played).toEqual(["d", "w-f", "d", "d", "t2-f", "t5-f"]);
  });

  test("do not replay a card that bounces under the finger as it is dropped", () => {
    const table = new HeadlessTable("game=maria&seed=1");
    const target = table.spot("t4");
    table.drag(table.spot("t9"), target);
    table.tap(target, 40);
    expect([table.played, table.refusals]).toEqual([["t9-t4"], []]);
  });

  test("play a card once when taps select", () => {
    const table = new HeadlessTable(dealEndingIn("maria", "AD", "AC"), { tapToSelect: true });
    const spot = table.spot("t1");
    for (const gap of [0, 100, 100]) table.tap(spot, gap);
    expect([table.played, table.stage.selection]).toEqual([["t1-f"], undefined]);
  });
});

describe("two thumbs", () => {
  /** The second lands before the first lifts. */
  const overlap = (table, first, second, slip = 0) => {
    const at = (point, pointer) => ({ ...point, pointer, time: Date.now(), mouse: false });
    const [one, two] = [table.spot(first), table.spot(second)];
    table.gestures.down(at(one, 1));
    table.gestures.move(at({ ...one, x: one.x - slip }, 1));
    vi.advanceTimersByTime(50);
    table.gestures.down(at(two, 2), false);
    table.gestures.up(at(one, 1));
    table.gestures.up(at(two, 2));
    return table.played;
  };

  test.each([
    ["w", "s", 0, ["w-f", "d"]],
    ["w", "s", 12, ["w-f", "d"]],
    ["t2", "t5", 0, ["t2-f", "t5-f"]],
    ["w", "s", 60, []],
  ])("on %s and %s, the first moving %i px, play %j", (first, second, slip, played) => {
    expect(overlap(new HeadlessTable(`${ONE}&moves=d`), first, second, slip)).toEqual(played);
  });

  test("draw and then play the waste, or select and then place", () => {
    expect(overlap(new HeadlessTable(ONE), "s", "w")).toEqual(["d", "w-f"]);
    expect(overlap(new HeadlessTable(ONE, { tapToSelect: true }), "t2", "f")).toEqual(["t2-f"]);
  });
});

test.each([1, 2, 3])("at four taps a second, every tap on a playable card of deal %i plays it", (seed) => {
  const table = new HeadlessTable(`game=maria&seed=${seed}`);
  const meant = [];
  for (let { scene } = table.stage; scene.view.stock > 0; { scene } = table.stage) {
    const { id = "s" } =
      scene.piles.find(({ id, destinations }) =>
        destinations[0]?.some((to) => id === "w" || to[0] === "f"),
      ) ?? {};
    meant.push(table.rules.planTap(id, 1));
    table.tap(table.spot(id), 190);
    expect(table.played).toEqual(meant);
  }
});

test("holding Robie's stock stops at a waste card that can be played", () => {
  const first = ["5H", "2C", "AC"];
  const others = [..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
  const table = new HeadlessTable(`game=robie&cards=${[...new Set([...first, ...others])].join("")}`);
  table.trace(table.spot("s"), [
    [0, "down"],
    [20_000, "up"],
  ]);
  expect(table.played).toEqual(["d", "d", "d"]);
});

describe("a drop", () => {
  const besideEmpty = ({ piles }) => {
    const columns = piles.filter(({ kind }) => kind === "column");
    const at = columns.findIndex(
      ({ cards }, index) => cards.length === 0 && columns[index + 1]?.cards.length,
    );
    const [empty, full] = [columns[at], columns[at + 1]];
    const from = columns.find((pile) => pile !== full && pile.destinations[0]?.includes(full.id) === false);
    return at >= 0 && from && { empty, full, from };
  };

  test.each([0.1, 0.33])(
    "on an illegal column is refused, though %d of it is off towards an empty one",
    (off) => {
      const [table, { full, from }] = firstWhere(besideEmpty);
      const { x, y } = table.spot(full.id);
      table.drag(table.spot(from.id), { x: x - table.card.width * off, y });
      expect(table.played).toEqual([]);
      expect(table.refusals).toEqual(["takesColour"]);
    },
  );

  test("that only brushes a legal column is refused", () => {
    const table = new HeadlessTable("game=maria&seed=1");
    const { x, y } = table.spot("t3");
    table.drag(table.spot("t9"), { x: x + table.card.width * 0.15, y });
    expect([table.played.length, table.refusals.length]).toEqual([0, 1]);
  });

  test.each(["maria", "forty-thieves"])(
    "of a suited 2 and ace puts both up in %s, with the shortcut on",
    (game) => {
      const drop = (runs) => {
        const table = new HeadlessTable(dealEndingIn(game, "2H", "AH"), { runs });
        const { x, y } = table.spot("f");
        table.drag(table.spot("t1", 2), { x: x + 60, y: y - table.card.height / 2 + 4 });
        return table;
      };
      expect(drop(true).played).toEqual(["t1-f.t1-f"]);
      expect(drop(false)).toMatchObject({ played: [], remarks: [{ code: "runsOff" }] });
    },
  );
});

describe("a buried card", () => {
  const faces = ({ stage }) =>
    stage.scene.cards.filter(({ id }) => stage.lit.includes(id)).map(({ face }) => face);

  test.each([60, 600])("pressed for %i ms lights its twin and its bases, until the next tap", (held) => {
    const table = new HeadlessTable(DEAL);
    table.trace(table.spot("t1", 3), [
      [0, "down"],
      [held, "up"],
    ]);
    expect(faces(table)).toEqual(["4H"]);
    table.tap(table.spot("t4", 3));
    expect(faces(table).sort()).toEqual(["2H", "2H", "3C"]);
    expect(table.remarks.at(-1)).toEqual({ code: "found", card: "2H", pile: "t8", bases: 1 });
    table.tap({ x: 200, y: 480 });
    expect(table.stage.lit).toBeUndefined();
  });

  test("of a run, held, lights its twin and moves nothing", () => {
    const [table, { id, cards }] = firstWhere(({ piles }) =>
      piles.find(({ destinations, crowded }) => destinations[1]?.length && !crowded),
    );
    table.trace(table.spot(id, 2), [
      [0, "down"],
      [600, "up"],
    ]);
    expect([table.played, table.remarks.at(-1)]).toMatchObject([
      [],
      { code: "found", card: cards.at(-2).face },
    ]);
  });

  test.each([{ width: 320, height: 330 }, TABLES.sideways])(
    "shows all its lit cards in a long waste on a table of %j, spread or not",
    (size) => {
      const table = new HeadlessTable(`${ONE}&moves=${"d.".repeat(68)}`, {
        size,
        largePrint: true,
      });
      const { stage, card } = table;
      const { count } = pileIn(stage.scene, "w").tucked;
      const tucked = pileIn(stage.scene, "w").cards.slice(0, count);
      const buried = stage.scene.cards.filter(({ pile, count }) => pile[0] === "t" && count > 1);
      const withTuckedTwin = buried.filter(({ face }) => tucked.some((other) => other.face === face));
      expect(withTuckedTwin.length).toBeGreaterThan(1);
      for (const grab of withTuckedTwin) {
        table.hand.find(grab);
        const waste = stage.scene.cards.filter(({ pile }) => pile === "w");
        const showing = waste.flatMap((each, at) =>
          stage.lit.includes(each.id) && waste[at + 1] ? distance(each, waste[at + 1]) : [],
        );
        expect(Math.min(...showing)).toBeGreaterThanOrEqual(Math.min(card.edge.width, card.tightStrip));
        expect(stage.lit).toHaveLength(2 + table.remarks.at(-1).bases);
      }
      const { lit } = stage;
      const oldest = stage.scene.cards.find(({ pile }) => pile === "w");
      table.tap({ x: oldest.x + 1, y: oldest.y + 1 });
      expect([stage.scene.spread, stage.lit]).toEqual(["w", lit]);
      table.tap({ x: 1, y: 1 });
      expect([stage.lit, pileIn(stage.scene, "w").tucked.count]).toEqual([undefined, count]);
    },
  );

  test("pressed slowly while another is selected says where that one goes", () => {
    const table = new HeadlessTable("game=maria&seed=1", { tapToSelect: true });
    table.tap(table.spot("t9"));
    table.trace(table.spot("t4", 3), [
      [700, "down"],
      [600, "up"],
    ]);
    expect(table.played).toEqual(["t9-t4"]);
  });

  test("held with a trembling finger spreads a squeezed column, and plays nothing", () => {
    const squeezed = ({ piles }) => piles.find(({ kind, crowded }) => kind === "column" && crowded);
    const [table, { id }] = firstWhere(squeezed, { size: { width: 600, height: 200 } });
    table.trace(table.spot(id, 2), [
      [0, "down"],
      [200, "move", 9, 0],
      [300, "move", -6, 8],
      [100, "up", -6, 8],
    ]);
    expect([table.stage.scene.spread, table.played]).toEqual([id, []]);
  });
});

test.each([{}, { tapToSelect: true }, { size: { width: 600, height: 200 } }])(
  "a tap on any suggested card asks the host for all of them, with %j",
  (options) => {
    const movableRun = ({ piles }) =>
      piles.find(({ destinations, cards }) => destinations[1]?.length && cards.length > 7);
    for (const count of [1, 2]) {
      const [table, { id, destinations }] = firstWhere(movableRun, options);
      const tap = vi.spyOn(table.hand.host, "tap");
      table.stage.suggest({ from: { pile: id, count: 2 }, to: destinations[1][0] });
      table.tap(table.spot(id, count));
      expect(tap.mock.calls).toEqual([[{ pile: id, count: 2 }]]);
    }
  },
);

test.each([false, true])(
  "a tap on a suggested card and then on its target is one move, with tapToSelect %s",
  (tapToSelect) => {
    const table = new HeadlessTable(DEAL, { tapToSelect });
    table.stage.suggest({ from: { pile: "t9", count: 1 }, to: "t7" });
    table.tap(table.spot("t9"));
    table.tap(table.spot("t7", 2));
    expect(table).toMatchObject({ played: ["t9-t7"], refusals: [], remarks: [] });
    table.tap(table.spot("t7"));
    expect([...table.refusals, ...table.remarks]).toHaveLength(1);
  },
);

test.each([false, true])(
  "a tap on a suggested target and then on its card is one move, with tapToSelect %s",
  (tapToSelect) => {
    const table = new HeadlessTable(DEAL, { tapToSelect });
    table.stage.suggest({ from: { pile: "t9", count: 1 }, to: "t7" });
    table.tap(table.spot("t7"));
    table.stage.suggest();
    table.tap(table.spot("t9"));
    expect(table).toMatchObject({ played: ["t9-t7"], refusals: [], remarks: [] });
  },
);

test("a tap along an arrow does not play a next step that has the same target", () => {
  const table = new HeadlessTable(DEAL);
  const tap = vi.spyOn(table.hand.host, "tap");
  table.stage.suggest({ from: { pile: "t9", count: 1 }, to: "t7" });
  table.tap(table.spot("t9"));
  table.stage.suggest({ from: { pile: "t1", count: 1 }, to: "t7" });
  table.tap(table.spot("t7"));
  expect(tap.mock.calls).toEqual([[{ pile: "t9", count: 1 }]]);
});

test("exact taps with no pause between them all count, through a whole deal", () => {
  const table = new HeadlessTable(DEAL, { tapToSelect: true });
  for (const move of LINE)
    for (const pile of move === "d" ? ["s"] : move.split("-")) table.tap(table.spot(pile), 0);
  expect(table.played).toEqual(LINE);
});

test.each(Object.keys(TABLES))(
  "sloppy hands win whole deals on the %s table with no unintended move",
  (name) => {
    const random = seededRandom(name.length);
    const within = (reach) => ((random(2001) - 1000) / 1000) * reach;
    const near = ({ x, y }, across, down = across) => ({ x: x + within(across), y: y + within(down) });
    const wins = vectors("maria-200").filter(({ win }) => win);
    for (const [round, { link, win }] of wins.splice(random(wins.length - 4), 4).entries()) {
      const mouse = name === "desktop";
      const tapToSelect = round === 3;
      const slowDoubleTaps = (round + name.length) % 2 === 0;
      const table = new HeadlessTable(link, {
        size: TABLES[name],
        mouse,
        tapToSelect,
        slowDoubleTaps,
        leftHanded: round === 1,
        largePrint: round === 2,
      });
      const { width, height } = table.card;
      const slippingTap = (point) => {
        const { x, y } = near({ x: 0, y: 0 }, mouse ? 8 : 12);
        table.trace(point, [
          [600 + random(400), "down"],
          [40, "move", x, y],
          [20 + random(slowDoubleTaps ? 200 : 50), "up", x, y],
        ]);
      };
      const strayTaps = (point) => {
        for (let left = random(3); left > 0; left--)
          table.tap(near(point, 6), 30 + random(slowDoubleTaps ? 350 : 80));
      };
      for (const [done, move] of win.split(".").entries()) {
        const [from, to] = move === "d" ? ["s"] : move.split("-");
        const grip = near({ x: 0, y: 0 }, width / 3, height / 3);
        const gripping = ({ x, y }) => ({ x: x + grip.x, y: y + grip.y });
        const start = gripping(table.spot(from));
        const tapDoesIt = () =>
          pileIn(table.stage.scene, from).destinations[0].length > 1 && table.rules.planTap(from, 1) === move;
        if (!to) slippingTap(start);
        else if (tapToSelect) {
          const end = gripping(table.spot(to));
          slippingTap(start);
          slippingTap(end);
          strayTaps(end);
        } else if ((to === "f" || tapDoesIt()) && random(3) > 0) {
          slippingTap(start);
          strayTaps(start);
        } else {
          const end = near(gripping(table.spot(to)), width / 3, height / 3);
          table.drag(start, end, random(700));
          strayTaps(end);
        }
        expect(table.played.slice(done), `${link}, move ${done + 1}`).toEqual([move]);
      }
      expect(viewOf(table.rules.link()).status).toBe("won");
    }
  },
);

test.each([
  ["Russian", "в", "KeyD", "d"],
  ["Russian", "Я", "KeyZ", "z"],
  ["Russian", "?", "Digit7", "?"],
  ["Arabic", "ي", "KeyD", "d"],
  ["Arabic", "ئ", "KeyZ", "z"],
  ["Arabic", "٣", "Digit3", "3"],
  ["Arabic", "؟", "Slash", "?"],
  ["AZERTY", "&", "Digit1", "1"],
  ["AZERTY", "-", "Digit6", "6"],
  ["AZERTY", ")", "Minus", "-"],
  ["AZERTY", "z", "KeyW", "z"],
  ["AZERTY", ",", "KeyM", ","],
  ["Dvorak", "d", "KeyH", "d"],
  ["any", "4", "Numpad4", "4"],
  ["any", "ArrowUp", "ArrowUp", "arrowup"],
])("on the %s layout, %s at %s is the shortcut %s", (_, key, code, shortcut) => {
  expect(shortcutOf({ key, code })).toBe(shortcut);
});
