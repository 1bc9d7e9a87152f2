// A program written against release 0.1.0 of the engine package. It uses everything that was public
// there, and is never edited: if it stops passing, the change has broken a promise.
//
// It pins shapes, rules, seeds and links, but not which hint or line is found, nor any wording.

import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import init, {
  games,
  hint,
  initSync,
  isDeadEnd,
  randomSeed,
  readLink,
  robiePlayOut,
  robieReport,
  Solver,
  solve,
  Table,
  winnableRobieDeal,
} from "../../build/wasm/engine/engine.js";

const DEAL = "game=maria&seed=42";
const ROBIE = "game=robie&seed=7";
const SOME_TEXT = expect.stringMatching(/\S/);

const after = (link, moves) => new Table(`${link}&moves=${moves}`).view();

beforeAll(async () => {
  const module = readFileSync(new URL("../../build/wasm/engine/engine_bg.wasm", import.meta.url));
  await init({ module_or_path: module });
  initSync({ module });
});

test("games", () => {
  const rows = [
    ["maria", "Maria", 2, 104, 9, 4, false, false],
    ["robie", "Robie", 1, 52, 0, 0, true, true],
    ["forty-thieves", "Forty Thieves", 2, 104, 10, 4, true, false],
    ["streets", "Streets", 2, 104, 10, 4, false, false],
    ["limited", "Limited", 2, 104, 12, 3, true, false],
    ["robie-two-deck", "Robie (two decks)", 2, 104, 10, 0, true, false],
  ];
  const fields = ["id", "name", "decks", "cards", "columns", "rows", "buildsInSuit", "offersRedeals"];
  expect(games().map((game) => fields.map((field) => game[field]))).toEqual(expect.arrayContaining(rows));
  expect(games()[0].id).toBe("maria");
});

test("readLink and randomSeed", () => {
  expect(readLink("https://example.org/#Seed=042&amp;moves=D.D")).toMatchObject({
    kind: "link",
    link: `${DEAL}&moves=d.d`,
    deal: { link: DEAL, game: "maria", seed: "42", redeals: "0" },
    moves: 2,
  });
  expect(readLink("42").link).toBe(DEAL);
  expect(["1", "2"].map(readLink).map(({ deal }) => deal.seed)).toEqual(["1", "2"]);
  expect(readLink("seed=18446744073709551615").deal.seed).toBe("18446744073709551615");
  const cards = [..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit)).join("");
  const spelled = readLink(`game=robie&cards=${cards}&redeals=unlimited`).deal;
  expect(spelled).toMatchObject({
    link: `game=robie&cards=${cards}&redeals=unlimited`,
    redeals: "unlimited",
  });
  expect(spelled.seed).toBeUndefined();

  expect(readLink("game=robie&redeals=5")).toMatchObject({ kind: "game", game: "robie", redeals: "5" });
  expect(readLink("game=robie").redeals).toBeUndefined();
  expect(readLink("hello")).toMatchObject({ kind: "nothing", reason: SOME_TEXT });
  expect(readLink("seed=x")).toMatchObject({ kind: "refused", reason: SOME_TEXT });
  expect(readLink("seed=x").goodPart).toBeUndefined();
  expect(readLink(`${DEAL}&moves=d.r`)).toMatchObject({ kind: "refused", goodPart: `${DEAL}&moves=d` });
  expect(randomSeed()).toMatch(/^\d{1,9}$/);
});

test("a table's view", () => {
  const view = after(DEAL, "d.d");
  expect(view).toMatchObject({
    game: { id: "maria", columns: 9 },
    deal: { link: DEAL, game: "maria", seed: "42", redeals: "0" },
    status: "playing",
    stock: 66,
    redealsLeft: "0",
    founded: 0,
    moves: 2,
    cursor: 2,
    actionCount: 2,
  });
  expect(view.piles.map(({ id }) => id).join(" ")).toBe(
    "s w f1 f2 f3 f4 f5 f6 f7 f8 t1 t2 t3 t4 t5 t6 t7 t8 t9",
  );
  expect(view.piles[0]).toMatchObject({ kind: "stock", cards: [], destinations: [] });
  expect(view.piles[1]).toMatchObject({
    kind: "waste",
    cards: [
      { id: 36, face: "9H" },
      { id: 37, face: "QH" },
    ],
    destinations: [["t5"]],
  });
  expect(view.piles[4]).toMatchObject({ kind: "foundation", suit: "D", cards: [] });
  expect(view.piles[10]).toMatchObject({ kind: "column", destinations: [["t2"]] });
  expect(view.piles[10].cards.map(({ face }) => face)).toEqual(["9D", "5H", "9S", "3C"]);
});

test("playing, undoing and restoring", () => {
  const table = new Table(DEAL);
  const card = { id: 36, face: "9H" };
  expect(table.legalMoves().sort()).toEqual(["d", "t1-t2", "t4-t7", "t9-t5"]);
  expect(table.play("d")).toMatchObject([{ move: "d", card, from: "s", to: "w" }]);
  expect(table.undo()).toMatchObject([{ move: "d", card, from: "w", to: "s" }]);
  expect(table.undo()).toEqual([]);
  expect(table.redo()).toMatchObject([{ move: "d", card, from: "s", to: "w" }]);
  expect(table.redo()).toEqual([]);
  table.play("d.w-t5");
  expect(() => table.play("d.r")).toThrow(Error);
  expect(table.link()).toBe(`${DEAL}&moves=d.d.w-t5`);
  table.seek(1);
  expect(table.actions()).toBe("d d.w-t5");

  const restored = Table.restore(DEAL, "d d.w-t5", 1);
  expect(restored.view()).toMatchObject({ moves: 1, cursor: 1, actionCount: 2, piles: table.view().piles });
  expect(() => Table.restore(DEAL, "d", 2)).toThrow(Error);
  expect(() => new Table("seed=x")).toThrow(Error);
  table.free();
  restored.free();
  expect(() => table.view()).toThrow(Error);
});

test("gestures", () => {
  const table = new Table("game=maria&seed=1");
  expect([table.planTap("s", 1), table.planTap("t2", 1), table.planCarry("t2", 1, "f1")]).toEqual([
    "d",
    "t2-f",
    "t2-f",
  ]);
  expect(() => table.planTap("w", 1)).toThrow(Error);
  expect(() => table.planCarry("t1", 1, "f1")).toThrow(Error);
  expect(table.withFollowUp("d", false)).toBe("d");
  expect(table.withFollowUp("d", true).split(".")).toContain("w-f");
});

test("solving", () => {
  const deal = "game=maria&seed=2";
  const shape = { positions: expect.any(Number), peakBytes: expect.any(Number) };
  const solver = new Solver(deal);
  expect(solver.advance(1)).toMatchObject({ ...shape, verdict: "unknown", moves: "", done: false });
  const solution = solver.advanceFor(600);
  solver.free();
  expect(solution).toMatchObject({ ...shape, verdict: "winnable", done: true });
  expect(after(deal, solution.moves).status).toBe("won");
  expect(after(deal, new Table(deal).winAlong(`${deal}&moves=${solution.moves}`)).status).toBe("won");
  expect(new Table(deal).winAlong(deal)).toBeUndefined();
  expect(solve(ROBIE, 600)).toMatchObject({ ...shape, verdict: "unwinnable", moves: "", done: true });
});

test("hints", () => {
  const { moves, reason } = hint(DEAL);
  expect(after(DEAL, moves).moves).toBeGreaterThan(0);
  expect(reason).toEqual(SOME_TEXT);
  expect(isDeadEnd(DEAL)).toBe(false);
});

test("Robie", () => {
  const { fewestRedeals, bestScore, beats } = robieReport(ROBIE);
  expect(after(ROBIE, robiePlayOut(ROBIE))).toMatchObject({ status: "lost", founded: bestScore });
  const enough = `${ROBIE}&redeals=${fewestRedeals}`;
  expect(after(enough, robiePlayOut(enough)).status).toBe("won");
  expect(beats).toSatisfy((share) => share >= 0 && share <= 1);
  expect(robieReport(winnableRobieDeal("1")).bestScore).toBe(52);
  expect(() => robieReport(DEAL)).toThrow(Error);
});
