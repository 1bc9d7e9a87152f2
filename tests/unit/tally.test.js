import { beforeEach, expect, test, vi } from "vitest";
import { replayGame } from "../../web/coach/replay.ts";
import { DEAL, LINE, linkAfter, movesBeforeFinish } from "../support/engine.js";
import { hintsFor, review, sitDown } from "../support/game.js";
import { openTab, saveOf } from "../support/records.js";

beforeEach(() => vi.useFakeTimers({ toFake: ["performance", "Date"] }));

const wait = (seconds) => vi.advanceTimersByTime(seconds * 1000);
const finish = (game) => game.play(LINE.slice(game.view.moves).join("."));
const winOf = async ({ records }) => (await records.results("maria"))[0].wins.at(-1);

test("a win that was found in practice has the time and the undo that it took", async () => {
  const seat = await sitDown();
  const { game, play } = seat;
  play(LINE.slice(0, 3));
  wait(2);
  review(game, 3);
  game.play(LINE.slice(3, movesBeforeFinish()).join("."));
  wait(200);
  finish(game);
  game.undo();
  game.playOn();
  finish(game);
  expect(await winOf(seat)).toMatchObject({ seconds: 202, undos: 1, moves: game.view.moves });
});

test("a win in practice can be kept, and one undo takes that back", async () => {
  const seat = await sitDown();
  const { game, play, figures } = seat;
  play([...LINE.slice(0, 3), "d", "d"]);
  const left = game.position.link;
  review(game, 3);
  wait(100);
  finish(game);
  game.playOn();
  expect([game.inPlay, game.view.status]).toEqual([true, "won"]);
  expect(await figures()).toMatchObject({ won: 1, bestSeconds: 100 });
  game.undo();
  expect(game.position.link).toBe(left);
});

const WAYS_ON = {
  "Play on": ({ game }) => game.playOn(),
  Undo({ game }) {
    game.resume();
    game.seek(5);
  },
  Restart({ game }) {
    game.resume();
    return game.restart();
  },
  "Take over"({ game }) {
    game.resume();
    replayGame(game);
    game.playOn();
  },
};

test.each(Object.keys(WAYS_ON))(
  "what is spent in practice reaches the win by %s, through a reload",
  async (way) => {
    const before = await sitDown();
    before.play([...LINE.slice(0, 5), ...Array(60).fill("d")]);
    review(before.game, 5);
    await hintsFor(before.coach).ask();
    before.game.noteHelp();
    wait(30);
    const seat = await before.reload();
    await WAYS_ON[way](seat);
    finish(seat.game);
    expect(await winOf(seat)).toMatchObject({ hints: 1, helped: true, seconds: way === "Restart" ? 0 : 30 });
  },
);

test("a hint on a position link reaches the player's own attempt", async () => {
  const seat = await sitDown(linkAfter(9));
  await hintsFor(seat.coach).ask();
  await seat.game.restart();
  finish(seat.game);
  expect(await winOf(seat)).toMatchObject({ hints: 1 });
});

test("a win keeps its figures through its review, until the player goes on", async () => {
  const seat = await sitDown();
  seat.play(LINE.slice(0, 5));
  wait(10);
  finish(seat.game);
  review(seat.game, 5);
  await hintsFor(seat.coach).ask();
  wait(20);
  const { game } = await seat.reload();
  game.resume();
  expect(game.currentTry).toMatchObject({ seconds: 10, hints: 0 });
  game.undo();
  finish(game);
  expect(game.currentTry).toMatchObject({ seconds: 30, hints: 1, undos: 1 });
});

test("a save from before there was a tally has that of all its tries", async () => {
  const records = await openTab();
  const save = saveOf("d restart d");
  records.keep({ ...save, tries: save.tries.map((each) => ({ ...each, hints: 2, undos: 3 })) });
  await records.settled();
  const { game } = await sitDown(DEAL);
  expect(game.save.spent).toEqual({ hints: 4, undos: 6, retries: 0 });
});

test.each([
  ["a first try", () => {}, 0, 1],
  ["a restart that is undone before any move", ({ game }) => game.restart().then(() => game.undo()), 0, 1],
  ["a restart that is played", ({ game, play }) => game.restart().then(() => play(LINE.slice(0, 1))), 1, 0],
])("%s, and then a win", async (_, act, retries, wonClean) => {
  const seat = await sitDown();
  seat.play(LINE.slice(0, 1));
  await act(seat);
  const { game, play, figures } = await seat.reload();
  play(LINE.slice(1));
  expect([game.currentTry.retries, await figures()]).toMatchObject([retries, { won: 1, wonClean }]);
});
