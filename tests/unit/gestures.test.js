import { beforeEach, describe, expect, test, vi } from "vitest";
import { shortcutOf } from "../../web/board/keys.ts";
import { pileIn } from "../../web/board/scene.ts";
import { DEAL, dealEndingIn, LINE, linkAfter, seededRandom, vectors, viewOf } from "../support/engine.js";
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

  test("just past a card's edge still touches it", () => {
    const table = new HeadlessTable(DEAL);
    const { x, y } = table.spot("t9");
    table.tap({ x, y: y + table.card.height / 2 + 7 });
    expect(table.played).toHaveLength(1);
  });
});

describe("taps on one spot", () => {
  const taps = (gaps) => {
    const table = new HeadlessTable(dealEndingIn("maria", "AS", "AH", "AD", "AC"), MOUSE);
    const { x, y } = table.spot("t1");
    for (const gap of [0, ...gaps]) table.tap({ x, y: y - table.card.height / 2 + 4 }, gap);
    return table.played.length;
  };

  test.each([[[90]], [[90, 90]], [[450]], [[450, 450]], [[80, 80, 80, 80]]])(
    "after gaps of %j ms make one move",
    (gaps) => {
      expect(taps(gaps)).toBe(1);
    },
  );

  test("each count after a pause, and a steady tapper is never locked out", () => {
    expect(taps([600])).toBe(2);
    expect(taps([400, 400, 400])).toBe(2);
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
    expect(table.remarks.at(-1)).toEqual({ code: "found", face: "2H", twinPile: "t8", bases: 1 });
    table.tap({ x: 200, y: 480 });
    expect(table.stage.lit).toBeUndefined();
  });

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
      const table = new HeadlessTable(link, {
        size: TABLES[name],
        mouse,
        tapToSelect,
        leftHanded: round === 1,
        largePrint: round === 2,
      });
      const { width, height } = table.card;
      const slippingTap = (point) => {
        const { x, y } = near({ x: 0, y: 0 }, mouse ? 8 : 12);
        table.trace(point, [
          [600 + random(400), "down"],
          [40, "move", x, y],
          [20 + random(200), "up", x, y],
        ]);
      };
      const strayTaps = (point) => {
        for (let left = random(3); left > 0; left--) table.tap(near(point, 6), 30 + random(350));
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
