import { describe, expect, test } from "vitest";
import { count } from "../../web/game/counting.ts";
import { summarise } from "../../web/game/statistics.ts";
import { FRESH_TRY } from "../../web/storage/saves.ts";
import "../support/engine.js";

const NOW = 500;

function counted(occasion, changes = {}, aids = {}, now = NOW) {
  const save = {
    deal: {},
    kind: "any",
    actions: "d",
    status: "playing",
    founded: 9,
    playedAt: 1,
    ...changes,
  };
  return count({ save, current: { ...FRESH_TRY, seconds: 80, ...aids }, moves: 200 }, occasion, now);
}

const WON = { status: "won", founded: 104 };
const NOTHING = {
  played: 0,
  won: 0,
  wonClean: 0,
  wonWithHelp: 0,
  lost: 0,
  streak: 0,
  bestStreak: 0,
  bestScore: 0,
};
const BEGUN = { played: 1, bestScore: 9 };
const LOSS = { ...BEGUN, lost: 1 };
const WIN = { played: 1, won: 1, streak: 1, bestStreak: 1 };
const BESTS = { bestSeconds: 80, fewestMoves: 200, bestScore: 104 };

test.each([
  ["a move begins a game", "played", {}, {}, BEGUN],
  ["running out of moves is a loss", "played", { status: "lost" }, {}, LOSS],
  ["so is a dead end", "deadEnd", {}, {}, LOSS],
  ["so is giving up", "givenUp", {}, {}, LOSS],
  ["so is giving up after a restart", "givenUp", { actions: "d restart" }, {}, LOSS],
  ["leaving an untouched deal is nothing", "givenUp", { actions: "" }, {}, {}],
  ["leaving a won game adds nothing", "givenUp", WON, {}, {}],
  ["leaving the daily deal adds nothing", "givenUp", { kind: "daily" }, {}, {}],
  ["the daily deal can still be lost", "deadEnd", { kind: "daily" }, {}, LOSS],
  ["a first try is clean, and sets bests", "played", WON, { retries: 0 }, { ...WIN, ...BESTS, wonClean: 1 }],
  ["a win that cannot tell its try is not clean", "played", WON, {}, { ...WIN, ...BESTS }],
  ["undos spoil no best, but are not clean", "played", WON, { retries: 0, undos: 9 }, { ...WIN, ...BESTS }],
  ["a second try sets no best", "played", WON, { retries: 1 }, WIN],
  ["a win with hints sets none", "played", WON, { retries: 0, hints: 1 }, WIN],
  ["nor does one that was played out", "played", WON, { playedOut: true }, WIN],
  ["a helped win is counted apart", "played", WON, { helped: true }, { played: 1, wonWithHelp: 1 }],
  ["someone else's position is not won", "played", { ...WON, kind: "position" }, {}, {}],
  ["nor lost", "played", { status: "lost", kind: "position" }, {}, {}],
  ["nor given up", "givenUp", { kind: "position" }, {}, {}],
  ["nor a dead end", "deadEnd", { kind: "position" }, {}, {}],
])("%s", (_, occasion, save, aids, figures) => {
  const result = counted(occasion, save, aids);
  expect(summarise(result ? [result] : [])).toEqual({ ...NOTHING, ...figures });
});

test.each([{ playedOut: true }, { hints: 1 }, { helped: true }])(
  "in Robie, a score counts after %o",
  (aids) => {
    expect(summarise([counted("played", { deal: { game: "robie" } }, aids)]).bestScore).toBe(9);
  },
);

describe("a streak", () => {
  const GAMES = {
    W: (now) => counted("played", WON, {}, now),
    H: (now) => counted("played", WON, { helped: true }, now),
    L: (now) => counted("givenUp", {}, {}, now),
    U: (now) => counted("played", {}, {}, now),
  };

  test.each([
    ["WWLW", 1, 2],
    ["WHW", 2, 2],
    ["WUW", 2, 2],
    ["WWWL", 0, 3],
  ])("after %s is %i, and at best %i", (games, streak, bestStreak) => {
    const results = [...games].map((letter, index) => GAMES[letter](index + 1)).reverse();
    expect(summarise(results)).toMatchObject({ streak, bestStreak });
  });

  test("is not ended by a shared position that format 1 recorded as lost", () => {
    expect(summarise([GAMES.W(1), { ...GAMES.L(2), kind: "position" }])).toMatchObject({
      played: 1,
      streak: 1,
    });
  });
});
