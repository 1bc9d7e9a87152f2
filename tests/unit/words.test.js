import { expect, test } from "vitest";
import "../../web/ui/words/later.ts";
import { readLink } from "../../web/engine/reader.ts";
import { Table } from "../../web/engine/table.ts";
import { explainLink } from "../../web/ui/deals/bad-link.ts";
import { capitalised, explain, gameName } from "../../web/ui/words/names.ts";
import { engine, linkAfter, vectors } from "../support/engine.js";

test.each([linkAfter(0), linkAfter(120), "game=limited&seed=1&moves=d"])(
  "each refusal's code says what the core's English does, at %#",
  (link) => {
    const [table, english] = [Table.open(link), new engine.Table(link)];
    const codes = new Set();
    for (const { id: pile } of table.view.piles) {
      for (const { id: to } of table.view.piles) {
        for (const count of [1, 2]) {
          const { refusal } = table.planCarry({ pile, count }, to);
          if (!refusal) continue;
          codes.add(refusal.code);
          const sentence = explain(`refusal.${refusal.code}`, refusal);
          const added = refusal.code === "runTooLong" ? " The column it goes to does not count." : "";
          expect(() => english.planCarry(pile, count, to)).toThrow(
            expect.toSatisfy(({ message }) => `${capitalised(message)}.${added}` === sentence),
          );
        }
      }
    }
    expect(codes.size).toBeGreaterThan(6);
  },
);

test("each refused link of the vectors gets a whole sentence", () => {
  const refused = vectors("links").filter((row) => row.refused);
  expect(refused.length).toBeGreaterThan(10);
  for (const { link } of refused) {
    const sentence = explainLink(readLink(link));
    expect(sentence).toMatch(/^[A-Z].* .*[.?]$/s);
    expect(sentence).not.toMatch(/undefined|NaN/);
  }
});

test("every game has its name in the catalogue", () => {
  for (const { id, name } of engine.games()) expect(gameName(id)).toBe(name);
});
