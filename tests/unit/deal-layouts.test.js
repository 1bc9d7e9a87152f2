import { expect, test } from "vitest";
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
    [writeLayout("seed=42&moves=d", "text"), { code: "midGame", line: 2 }],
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

test("the first load has no layout reader", () => {
  expect(Object.keys(rules)).not.toContain("readLayout");
});
