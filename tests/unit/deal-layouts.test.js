import { expect, test } from "vitest";
import { isLayoutSoFar, readPasted } from "../../web/ui/deals/pasted.ts";
import { cardsOf, engine, rules, vectors } from "../support/engine.js";

const { readLayout, writeLayout } = engine;
const TEXT = writeLayout("seed=42", "text");

test("the layouts of the vectors open, or are refused with a code", () => {
  const codes = [];
  for (const { game, text, same_as: sameAs } of vectors("layouts")) {
    const reading = readLayout(text, game);
    if (sameAs) expect(cardsOf(reading.link)).toEqual(cardsOf(sameAs));
    else codes.push(reading.problem.code);
  }
  expect(codes).toEqual(["wrongCards", "noStock", "wrongColumns"]);
});

test("a refusal names the line and the card", () => {
  for (const [text, problem] of [
    [TEXT.replace("8D TS", "8D XX"), { code: "badCard", line: 3, text: "XX" }],
    [
      TEXT.replace("8D TS", "9D 9D TS"),
      {
        code: "wrongCards",
        game: "maria",
        misfit: { line: 3, given: 5, needed: 4 },
        missing: ["8D"],
        surplus: [{ card: "9D", lines: [2, 3, 3, 11] }],
      },
    ],
    [`Redeals: 1\n${TEXT}`, { code: "noRedeals", line: 1, game: "maria" }],
    [TEXT.replace(/Stock: .*/, "Stock: 67"), { code: "wrongStockCount", line: 11, stated: 67, unlisted: 68 }],
    ['{"stock":\n7}', { code: "badJson", line: 2 }],
  ]) {
    expect(readLayout(text)).toEqual({ kind: "refused", reason: expect.stringContaining("line"), problem });
  }
  expect(readLayout("hello")).toMatchObject({ kind: "nothing", problem: { code: "notALayout" } });
});

test("the current game decides between games of one shape", () => {
  const json = writeLayout("game=streets&seed=5", "solvitaire");
  expect(readLayout(json).problem).toEqual({ code: "unclearGame", games: ["forty-thieves", "streets"] });
  expect(readLayout(json, undefined, "streets").deal.game).toBe("streets");
  expect(readLayout(TEXT, undefined, "streets").deal.game).toBe("maria");
});

test("in the paste box, a layout wins over a link in its title", () => {
  const [robie, maria] = [writeLayout("game=robie&seed=7", "text"), TEXT.replace("Game: Maria\n", "")];
  for (const [text, layout] of [
    ...["-", "/", ""].map((gap) => [`Deal 6\n${maria.replace(/(?<=\w) /g, gap)}`, maria]),
    [`Robie, deal 3\n${robie.replace(/(?<=\w) /g, ",")}`, robie],
    [`From https://other.example/play?seed=777\n${maria}`, maria],
    [`${maria}seed=12345 in PySol`, maria],
  ]) {
    expect(readPasted(text, "seed=1"), text).toBe(readLayout(layout).link);
    expect(readPasted(text.replace("9H", "9D"), "seed=1"), text).toMatchObject({ code: "wrongCards" });
  }
});

test("in the paste box, a link stays a link", () => {
  const { link: spelled } = readLayout(TEXT);
  for (const text of [
    `game=maria&seed=42\n${TEXT}`,
    "game=robie&seed=7&redeals=5: playing\n\nstock 52 cards, redeals left: 5\nwaste --",
    "https://example.org/#seed=42\nStock: 3C was the end of me",
    "https://example.org/#seed=4\n2",
    "#seed=1\n#seed=2",
    spelled.replace(/.{60}/g, "$&\n"),
    spelled.replace(/.{61}/g, "$&\n").slice(0, -2),
  ]) {
    expect(readPasted(text, "seed=1")).toBe(text);
  }
});

test("in the paste box, a whole game's moves are never taken for cards", () => {
  const robie = "game=robie&seed=7&redeals=unlimited";
  const games = [
    ...vectors("maria-200").filter(({ win }) => win),
    { link: robie, win: engine.robiePlayOut(robie) },
  ];
  for (const plain of games.slice(-20).map(({ link, win }) => `${link}&moves=${win}`)) {
    for (const link of [plain, engine.shortLink(plain)]) {
      for (const text of [link, link.toUpperCase(), link.replace(/.{40}/g, "$&\n")])
        expect(readPasted(text, "seed=1")).toBe(text);
    }
  }
});

test("in the paste box, a position wins over its title, however few its cards", () => {
  for (const { text } of [...vectors("midgame"), { text: "Game: Robie\nWaste: 5S" }])
    expect(readPasted(text, "seed=1")).toBe(readLayout(text).link);
  expect(readPasted("Game: Robie\nWaste: 5S 1X", "seed=1")).toMatchObject({ code: "badCard" });
});

test("Enter adds a line to a layout that is half typed, and to nothing else", () => {
  for (const text of ["Game: Maria", "Foundations:", "9D 5H 9S", "5s", TEXT])
    expect(isLayoutSoFar(text), text).toBe(true);
  for (const text of [
    "",
    "42",
    "Streets 42",
    "Seed: 42",
    "https://example.org/#game=robie",
    readLayout(TEXT).link,
  ])
    expect(isLayoutSoFar(text), text).toBe(false);
});

test("a fault is placed by the string's own indices", () => {
  const text = "Robie 🙂\r\nWaste: 5♠ 1X";
  expect(text.slice(...engine.layoutFaults(text))).toBe("1X");
});

test("the first load has no layout reader", () => {
  expect(Object.keys(rules)).not.toContain("readLayout");
});
