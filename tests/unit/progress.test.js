import { expect, test } from "vitest";
import { noteReview } from "../../web/game/reviews.ts";
import { accuracies, recordSetBy, winRates } from "../../web/game/statistics.ts";
import { t } from "../../web/ui/words/catalogue.ts";
import "../../web/ui/words/later.ts";
import { LINE, linkAfter } from "../support/engine.js";
import { sitDown } from "../support/game.js";

const win = (moves, seconds, more) => ({
  moves,
  seconds,
  at: 1,
  hints: 0,
  undos: 0,
  helped: false,
  playedOut: false,
  ...more,
});
const result = (link, more) => ({ deal: { link }, kind: "easy", playedAt: 1, score: 9, wins: [], ...more });

test("a grade's win rate leaves out games under way, and a helped win is not a win", () => {
  const results = [
    result("a", { wins: [win(200, 300)] }),
    result("b", { wins: [win(200, 300, { helped: true })] }),
    result("c", { lostAt: 2 }),
    result("d"),
    result("e", { kind: "medium", wins: [win(200, 300)] }),
    result("f", { kind: "hard" }),
  ];
  expect(winRates(results)).toEqual([
    { kind: "easy", won: 1, decided: 3 },
    { kind: "medium", won: 1, decided: 1 },
  ]);
});

test("a win rate is worded as a percentage", () => {
  expect(t("progress.rate", { share: 1 / 3, won: 1, decided: 3 })).toBe("33% (1 of 3)");
});

test.each([
  [win(150, 200), "both"],
  [win(150, 300), "moves"],
  [win(250, 200), "time"],
  [win(200, 300), undefined],
  [win(150, 200, { hints: 1 }), undefined],
])("a record must beat every other unaided win: %#", (latest, record) => {
  const earlier = [
    result("a", { wins: [win(200, 300)] }),
    result("b", { wins: [win(9, 9, { helped: true })] }),
  ];
  const now = result("c", { wins: [latest] });
  expect(recordSetBy(latest, "c", [...earlier, now])).toBe(record);
  expect(recordSetBy(latest, "c", [now])).toBe("first");
});

test("the longest review's accuracy stays with its deal, and is charted once the game is decided", async () => {
  const { game, records, play, open, figures } = await sitDown();
  play(LINE.slice(0, 20));
  const note = (moves, accuracy) =>
    noteReview(game, linkAfter(moves), { changes: Array(moves), accuracy, mistakes: [] });
  note(20, 71.4);
  note(3, 12);
  expect(accuracies(await records.results("maria"))).toEqual([]);
  play(LINE.slice(20));
  await open(linkAfter(30));
  note(30, 99);
  expect(accuracies(await records.results("maria"))).toEqual([71]);
  expect(await figures()).toMatchObject({ played: 1, won: 1, bestScore: 104 });
});
