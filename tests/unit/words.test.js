import { expect, test, vi } from "vitest";
import { messagesOf } from "../../scripts/lib/catalogue.js";
import "../../web/ui/words/later.ts";
import { readLink } from "../../web/engine/reader.ts";
import { Table } from "../../web/engine/table.ts";
import { firstWeekday } from "../../web/ui/deals/calendar.ts";
import { explainLink } from "../../web/ui/deals/refusals.ts";
import { announcementFor } from "../../web/ui/table/commentary.ts";
import { formatMessage } from "../../web/ui/words/catalogue.ts";
import { capitalised, cardName, gameName } from "../../web/ui/words/names.ts";
import { explain } from "../../web/ui/words/sentences.ts";
import { engine, LINE, linkAfter, vectors } from "../support/engine.js";

test("every English message loads, so that no key is shown in its place", () => {
  const plain = messagesOf("en").filter(([, message]) => !/[{<']/.test(message));
  expect(plain.map(([key]) => [key, formatMessage(key)])).toEqual(plain);
});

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

test("a run is announced by where it went, whatever columns it passed through, and so is its undoing", () => {
  const lengths = new Set();
  for (let played = 0; played < LINE.length; played += 3) {
    const table = Table.open(linkAfter(played));
    for (const { id: pile, destinations, cards } of table.view.piles) {
      for (const [above, places] of destinations.entries()) {
        const to = places.find((place) => place[0] === "t");
        if (above === 0 || !to) continue;
        const shifts = table.play(table.planCarry({ pile, count: above + 1 }, to).moves);
        const rest = above === 1 ? "the card" : `the ${above} cards`;
        const sentence = capitalised(
          `${cardName(cards.at(-above - 1).face)} and ${rest} on it to column ${to.slice(1)}.`,
        );
        expect(announcementFor({ cause: "played", shifts })).toBe(sentence);
        expect(announcementFor({ cause: "undone", shifts: table.seek(played) })).toBe(`Undone: ${sentence}`);
        lengths.add(above + 1);
      }
    }
    table.free();
  }
  expect(lengths.size).toBeGreaterThan(2);
});

test("Undo names a draw with its autoplay, and a restart", () => {
  const table = Table.open("game=maria&seed=1");
  table.play(table.withFollowUp(table.planTap({ pile: "s", count: 1 }).moves, true));
  table.restart();
  const undo = () => announcementFor({ cause: "undone", shifts: table.seek(table.view.cursor - 1) });
  expect(undo()).toBe("Undone: your game is back.");
  expect(undo()).toMatch(/^Undone: Drew the ace of clubs\. Ace of \w+ to the foundations\./);
});

test.each([
  ["C", 1],
  ["en-US@posix", 1],
  ["", 1],
  ["en-US", 7],
])("with the browser's language %j, the calendar's week starts on day %i", (language, day) => {
  vi.stubGlobal("navigator", { language });
  expect(firstWeekday()).toBe(day);
  vi.unstubAllGlobals();
});
