import { beforeEach, describe, expect, test, vi } from "vitest";
import { Coach } from "../../web/coach/coach.ts";
import { playOut, watchDeadEnds, watchReports } from "../../web/coach/endings.ts";
import { replayGame, replayWin } from "../../web/coach/replay.ts";
import { askVerdict } from "../../web/coach/verdict.ts";
import { dailiesOf, dailyDeal, dailyResults } from "../../web/game/daily.ts";
import { beginExercise } from "../../web/game/exercises.ts";
import { bestWin } from "../../web/game/statistics.ts";
import { DEAL, deadEnd, engine, LINE, linkAfter, movesBeforeFinish, withDetour } from "../support/engine.js";
import { answerTo, hintsFor, review, settle, sitDown } from "../support/game.js";

const OTHER_DEAL = "game=maria&seed=3";
const ROBIE = "game=robie&seed=7&redeals=unlimited";
const NEAR_THE_END = movesBeforeFinish() - 2;

beforeEach(() => vi.useFakeTimers({ toFake: ["performance", "Date"] }));

const wait = (seconds) => vi.advanceTimersByTime(seconds * 1000);
const verdict = (coach) => answerTo((listener) => askVerdict(coach, { seconds: 1 }, listener));
const hint = async (coach) => (await hintsFor(coach).ask()).step;

describe("restart", () => {
  test("then a new deal is a game given up, which stays listed", async () => {
    const { game, records, play, deal, figures } = await sitDown("game=maria&seed=4");
    await deal(DEAL);
    play(LINE);
    wait(1);
    await deal(OTHER_DEAL);
    play(Array(20).fill("d"));
    await game.restart();
    await deal("game=maria&seed=5");
    expect(await figures()).toMatchObject({ played: 2, won: 1, lost: 1, streak: 0 });
    expect((await records.unfinished()).map(({ deal }) => deal.link)).toEqual([OTHER_DEAL]);
  });

  test("is taken back by one undo, clock and all, even after new moves and a reload", async () => {
    const before = await sitDown();
    before.play(LINE.slice(0, 20));
    wait(90);
    await before.game.restart();
    wait(30);
    expect(before.game.view.moves).toBe(0);
    expect(before.game.currentTry.seconds).toBe(0);
    before.play(["d"]);
    wait(5);
    before.game.holdClock("hidden", true);
    await before.records.settled();

    const { game } = await sitDown();
    game.undo();
    game.undo();
    expect(game.position.link).toBe(linkAfter(20));
    expect(game.currentTry).toMatchObject({ seconds: 90, undos: 0 });
    game.redo();
    expect([game.view.moves, game.currentTry.seconds]).toEqual([0, 5]);
  });

  test("zeroes the clock when every move was undone, and one undo brings them back", async () => {
    const { game, play } = await sitDown();
    play(LINE.slice(0, 5));
    wait(40);
    game.seek(0);
    await game.restart();
    wait(9);
    expect(game.currentTry.seconds).toBe(0);
    game.undo();
    expect([game.position.link, game.currentTry.seconds]).toEqual([linkAfter(5), 40]);
  });

  test("twice running is one step", async () => {
    const { game, play } = await sitDown();
    play(["d"]);
    await game.restart();
    await game.restart();
    game.undo();
    expect(game.view.moves).toBe(1);
  });
});

describe("help", () => {
  test("through a position link marks the player's own attempt", async () => {
    const { coach, play, open, figures } = await sitDown();
    play(LINE.slice(0, 5));
    await open(linkAfter(NEAR_THE_END));
    expect(await verdict(coach)).toMatchObject({ verdict: "winnable" });
    await open(DEAL);
    play(LINE.slice(5));
    expect(await figures()).toMatchObject({ won: 0, wonWithHelp: 1 });
  });

  test.each([
    ["is unavailable", () => Promise.reject(new Error("no worker"))],
    ["is not sure", async () => ({ verdict: "unknown", moves: "" })],
  ])("marks nothing if the solver %s", async (_, search) => {
    const { game, play, figures } = await sitDown();
    await verdict(new Coach(game, { search }));
    play(LINE);
    expect(await figures()).toMatchObject({ won: 1, wonWithHelp: 0 });
  });

  test("marks nothing, and says nothing, if the player has moved on", async () => {
    const { coach, play, figures } = await sitDown();
    play(LINE.slice(0, NEAR_THE_END));
    const answer = vi.fn();
    askVerdict(coach, { seconds: 1 }, { answer });
    play([LINE[NEAR_THE_END]]);
    await settle();
    play(LINE.slice(NEAR_THE_END + 1));
    expect(answer).not.toHaveBeenCalled();
    expect(await figures()).toMatchObject({ won: 1 });
  });
});

describe("someone else's position", () => {
  test("never touches the figures", async () => {
    const { game, play, open, deal, figures } = await sitDown();
    play(LINE);
    const before = await figures();
    await open(linkAfter(NEAR_THE_END));
    play(LINE.slice(NEAR_THE_END));
    await open(`${OTHER_DEAL}&moves=d.d`);
    play(["d"]);
    game.noteDeadEnd();
    await deal("game=maria&seed=4");
    expect(await figures()).toEqual(before);
  });

  test("restarts as the player's own attempt, which counts", async () => {
    const { game, play, figures } = await sitDown(linkAfter(LINE.length));
    await game.restart();
    expect([game.view.moves, game.save.kind]).toEqual([0, "link"]);
    play(LINE);
    expect(await figures()).toMatchObject({ played: 1, won: 1 });
  });

  test("leaves an attempt under way as it was", async () => {
    const { game, play, open } = await sitDown();
    play(LINE.slice(0, 7));
    await open(`${DEAL}&moves=d`);
    await game.restart();
    expect(game.position.link).toBe(linkAfter(7));
  });
});

describe("bests", () => {
  test("skip a win with hints, whose hints and undos are counted", async () => {
    const { game, coach, records, play, figures } = await sitDown();
    play(LINE.slice(0, 10));
    await hint(coach);
    game.undo();
    game.undo();
    play(LINE.slice(8));
    expect((await records.results("maria"))[0].wins).toMatchObject([{ hints: 1, undos: 2 }]);
    expect(await figures()).toMatchObject({ won: 1, bestScore: 0 });
    expect(await figures()).toHaveProperty("bestSeconds", undefined);
  });

  test("skip a game that was played out", async () => {
    const { game, coach, figures } = await sitDown(ROBIE);
    playOut(coach);
    await settle();
    expect(game.view.status).toBe("won");
    expect(await figures("robie")).toHaveProperty("bestSeconds", undefined);
  });

  test("come from the first try at a daily deal, whose result is one real game", async () => {
    const dailies = await dailiesOf("maria");
    const { firstDay } = dailies;
    const link = dailyDeal(dailies, firstDay);
    const { game, coach, records, play, figures } = await sitDown(link);
    const line = (await coach.solver.search(link)).moves.split(".");
    const win = (moves, seconds) => {
      play(moves.slice(0, 1));
      wait(seconds);
      play(moves.slice(1));
      return { moves: game.view.moves, seconds };
    };
    const slow = win(line, 300);
    await game.restart();
    const quick = win(withDetour(link, line), 100);
    expect(quick.moves).toBeGreaterThan(slow.moves);
    expect(await figures()).toMatchObject({ played: 1, won: 1, bestSeconds: 300, fewestMoves: slow.moves });
    expect(bestWin((await dailyResults(dailies, records, firstDay)).get(firstDay))).toMatchObject(slow);
  });
});

describe("in a replay", () => {
  test("no command reaches the real game", async () => {
    const { game, coach, play } = await sitDown(ROBIE);
    play(["d", "d", "d"]);
    const { save } = game;
    replayGame(game);
    game.redo();
    playOut(coach);
    await settle();
    expect(game.playOut("d")).toBe("watching");
    expect(game.tap({ pile: "s", count: 1 })).toBe("watching");
    await game.restart();
    expect([game.activity.name, game.view.moves]).toEqual(["replay", 0]);
    game.leave();
    expect(game.save).toEqual(save);
  });

  test("verdicts and hints are about the position shown", async () => {
    const { game, coach, play } = await sitDown();
    const draws = LINE.slice(150).filter((move) => move === "d");
    play([...LINE.slice(0, 150), ...draws]);
    replayGame(game);
    game.seek(game.span.last);
    expect(await verdict(coach)).toMatchObject({ verdict: "unwinnable" });
    game.seek(140);
    expect(await verdict(coach)).toMatchObject({ verdict: "winnable" });
    expect((await hint(coach)).moves).toBe(engine.hint(linkAfter(140)).plans[0].steps[0].moves);
    expect(game.activity.name).toBe("replay");
  });

  test("taking over is one step that undo takes back, and is never from a watched win", async () => {
    const { game, play, figures } = await sitDown();
    play([...LINE.slice(0, 10), "d", "d"]);
    const left = game.position.link;
    replayGame(game);
    game.seek(4);
    replayWin(game, LINE.slice(4).join("."));
    game.seek(LINE.length);
    game.playOn();
    expect([game.activity.name, game.view.status]).toEqual(["replay", "won"]);
    game.seek(30);
    game.playOn();
    expect([game.inPlay, game.position.link]).toEqual([true, linkAfter(30)]);
    expect(await figures()).toMatchObject({ won: 0 });
    game.undo();
    expect(game.position.link).toBe(left);
  });
});

test("practice is neither saved nor counted, and cannot be undone past its start", async () => {
  const { game, play, figures } = await sitDown();
  play(LINE.slice(0, NEAR_THE_END));
  const { actions } = game.save;
  review(game, NEAR_THE_END - 1);
  game.undo();
  expect(game.position.link).toBe(linkAfter(NEAR_THE_END - 1));
  play(LINE.slice(NEAR_THE_END - 1));
  expect(game.view.status).toBe("won");
  await game.restart();
  expect(game.position.link).toBe(linkAfter(NEAR_THE_END - 1));
  game.resume();
  expect([game.position.link, game.save.actions]).toEqual([linkAfter(NEAR_THE_END), actions]);
  expect(await figures()).toMatchObject({ played: 1, won: 0 });
});

test("a new deal from a puzzle does not give up the game that is out of sight", async () => {
  const { game, play, deal, figures } = await sitDown();
  play(["d"]);
  await beginExercise(game, "puzzle", "maria", 1);
  expect(game.wouldGiveUp("maria")).toBe(false);
  await deal(OTHER_DEAL);
  expect(await figures()).toMatchObject({ played: 1, lost: 0 });
});

describe("the clock stands", () => {
  test("at a dead end, until the player goes back", async () => {
    const { game, coach, play } = await sitDown(deadEnd().split("&moves=")[0]);
    play(deadEnd().split("&moves=")[1].split("."));
    watchDeadEnds(coach, () => {});
    await settle();
    wait(60);
    expect(game.currentTry.seconds).toBe(0);
    game.seek(1);
    wait(5);
    expect(game.currentTry.seconds).toBe(5);
  });

  test("in a pause, through a reload", async () => {
    const seat = await sitDown();
    seat.play(["d"]);
    seat.game.note({ paused: true });
    const { game } = await seat.reload();
    wait(60);
    expect([game.save.paused, game.currentTry.seconds]).toEqual([true, 0]);
  });
});

test.each([
  ["a dead end", deadEnd(), watchDeadEnds],
  ["Robie's report", `game=robie&seed=7&moves=${engine.robiePlayOut("game=robie&seed=7")}`, watchReports],
])("%s returns whenever its position does", async (_, link, watch) => {
  const { game, coach } = await sitDown(link);
  const ended = vi.fn();
  watch(coach, ended);
  await settle();
  replayGame(game);
  await settle();
  expect(ended).toHaveBeenCalledTimes(1);
  game.leave();
  await settle();
  expect(ended).toHaveBeenCalledTimes(2);
});

test("a won deal opens at its win", async () => {
  const { game, play, open } = await sitDown();
  play(LINE);
  await open(OTHER_DEAL);
  await open(DEAL);
  expect(game.view.status).toBe("won");
});

test("of two deals asked for at once, the later is opened", async () => {
  const { game, open } = await sitDown();
  await Promise.all([open("game=streets"), open(OTHER_DEAL)]);
  expect(game.position.link).toBe(OTHER_DEAL);
});
