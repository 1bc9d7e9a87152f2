import { describe, expect, test, vi } from "vitest";
import { Coach } from "../../web/coach/coach.ts";
import { judgeRetries } from "../../web/coach/retry.ts";
import { GameReview } from "../../web/coach/review.ts";
import { conclusionOf, headlineOf } from "../../web/coach/summary.ts";
import { DEAL, deadEnd, LINE, linkAfter } from "../support/engine.js";
import { settle, sitDown } from "../support/game.js";

const KEPT = 150;
/** The known line, until the rest of the stock is drawn without a thought. */
const THROWN = [...LINE.slice(0, KEPT), ...LINE.slice(KEPT).filter((move) => move === "d")];

const analyses = new Map();

/** Each game is analysed once, and hindsight has one answer. */
function sparing(solver) {
  const run = (job, link, ...rest) => {
    if (job === "hindsight")
      return { done: true, lastWinnable: KEPT, win: LINE.slice(KEPT), firstLost: KEPT + 1 };
    if (!analyses.has(link)) analyses.set(link, solver.run(job, link, ...rest));
    return analyses.get(link);
  };
  return { ...solver, run: async (...args) => run(...args) };
}

async function reviewing(moves, before = () => {}) {
  const seat = await sitDown();
  const coach = new Coach(seat.game, sparing(seat.coach.solver));
  const listener = { learned: vi.fn(), unavailable: vi.fn(), closed: vi.fn() };
  seat.play(moves);
  await before(seat);
  const review = new GameReview(coach, seat.records, listener);
  review.show(review.moves.length);
  await vi.waitUntil(() => review.analysis?.done, { timeout: 120_000 });
  const aids = async () => ({
    helped: await seat.records.isHelped(DEAL),
    hints: seat.game.save.tries[0].hints,
  });
  return { ...seat, coach, review, listener, aids };
}

async function giveUp({ deal, open }) {
  await deal("game=maria&seed=3");
  await open(DEAL);
}

vi.setConfig({ testTimeout: 120_000 });

test("a review arrives bit by bit, shows any move, and leaves the game as it was", async () => {
  const { game, review, listener, aids } = await reviewing(THROWN);
  const { save } = game;
  expect(listener.learned.mock.calls.length).toBeGreaterThan(10);
  expect(review.analysis.chances).toHaveLength(THROWN.length + 1);
  review.seek(37);
  expect(game.position.link).toBe(linkAfter(37));
  review.practise(40);
  game.play([LINE[40]]);
  review.close();
  expect([game.mode, game.save]).toEqual(["play", save]);
  expect(await aids()).toEqual({ helped: false, hints: 0 });
  expect(listener.closed).toHaveBeenCalledTimes(1);
});

test("a retry refuses the mistake, and takes the better plan", async () => {
  const { game, coach, review } = await reviewing(THROWN);
  const [{ move, plan }] = review.analysis.mistakes;
  const verdicts = [];
  review.practise(move - 1);
  judgeRetries(coach, { answer: (retry) => verdicts.push(retry?.verdict) });
  game.play([THROWN[move - 1]]);
  await settle();
  game.undo();
  expect(verdicts.splice(0)).toEqual(["worse", undefined]);
  for (const { moves } of plan.steps) {
    game.play(moves);
    await settle();
  }
  expect(verdicts.join()).toMatch(/^(unfinished,)*good$/);
});

describe("aids", () => {
  const useAids = async (review) => {
    review.revealPlan(review.analysis.mistakes[0]);
    review.revealPlan(review.analysis.mistakes[0]);
    review.peek();
    await settle();
  };

  test("count at once in a game under way", async () => {
    const { review, aids } = await reviewing(THROWN);
    expect(review.standing).toBe("underWay");
    await useAids(review);
    expect(await aids()).toEqual({ helped: true, hints: 1 });
  });

  test("count for nothing in a finished game", async () => {
    const { review, aids } = await reviewing(THROWN, giveUp);
    expect(review.standing).toBe("over");
    await useAids(review);
    review.close();
    expect(await aids()).toEqual({ helped: false, hints: 0 });
  });

  test("count after all if a finished game is played on", async () => {
    const { review, play, aids, figures } = await reviewing(THROWN, giveUp);
    await useAids(review);
    review.show(KEPT);
    review.playOn();
    expect(await aids()).toEqual({ helped: true, hints: 1 });
    play(LINE.slice(KEPT));
    expect(await figures()).toMatchObject({ wonWithHelp: 1, lost: 0 });
  });
});

test("a dead end is a finished game", async () => {
  const { review } = await reviewing([], ({ open }) => open(deadEnd()));
  expect(review.standing).toBe("over");
});

test("playing on makes practice the player's game, and keeps its actions whole", async () => {
  const { game, review } = await reviewing([], ({ game }) => {
    game.play(LINE.slice(0, 3));
    game.play([LINE[3], "d"]);
  });
  review.practise(4);
  game.play([LINE[4]]);
  review.playOn();
  expect([game.mode, game.position.link]).toEqual(["play", linkAfter(5)]);
  expect(game.save.actions.split(" ")[0]).toBe(LINE.slice(0, 3).join("."));
});

test.each([0, 2, 3, 4])("playing on from move %i is an undo, which redo takes back", async (moves) => {
  const { game, review } = await reviewing([], ({ game }) => {
    game.play(LINE.slice(0, 3));
    game.play(LINE.slice(3, 6));
  });
  review.show(moves);
  review.playOn();
  expect([game.mode, game.view.moves]).toEqual(["play", moves]);
  game.seek(game.span.last);
  expect(game.position.link).toBe(linkAfter(6));
});

test("a won game is never written over", async () => {
  const { game, review } = await reviewing(LINE);
  review.practise(10);
  review.playOn();
  expect([game.mode, game.save.status]).toEqual(["practice", "won"]);
});

test.each([
  ["another game", ({ open }) => open("game=maria&seed=3"), 1],
  ["other practice", ({ game }) => game.practise(DEAL), 1],
  ["a replay over its practice", ({ game }) => [game.watch([["d"]]), game.leave()], 0],
])("%s ends the review, or only borrows the table", async (_, take, times) => {
  const seat = await reviewing(LINE.slice(0, 3));
  seat.review.practise(1);
  await take(seat);
  expect(seat.listener.closed).toHaveBeenCalledTimes(times);
});

test.each([
  ["unlucky", "over", 0.6, -0.55, 0.05, 0],
  ["hopelessDeal", "over", 0.02, -0.02, 0, 0],
  ["gaveUpEarly", "over", 0.6, -0.1, 0.05, 0],
  ["smallSlips", "over", 0.6, -0.1, 0.5, 0],
  ["choices", "over", 0.6, 0.1, 0.7, 2],
  ["unluckyAndSlips", "over", 0.6, -0.5, 0.1, 1],
  ["wonWell", "won", 0.6, 0.45, 0.05, 0],
  ["wonAnyway", "won", 0.6, 0.7, 0.3, 1],
  ["soundSoFar", "underWay", 0.6, -0.5, 0, 0],
  ["slipsSoFar", "underWay", 0.6, 0, 0.2, 1],
])("the headline %s", (headline, standing, offered, luck, cost, mistakes) => {
  const review = {
    chances: [offered, offered + luck - cost],
    offered,
    luck,
    cost,
    mistakes: Array(mistakes),
  };
  expect(headlineOf(review, standing)).toBe(headline);
});

test.each([
  [100, undefined, { code: "stillWinnable" }],
  [undefined, 0, { code: "neverWinnable" }],
  [undefined, 80, { code: "noWinFound", to: 80 }],
  [39, 40, { code: "losingMove", move: 40 }],
  [30, 80, { code: "lastWin", from: 30, to: 80, suspect: 55 }],
  [60, undefined, { code: "lastWin", from: 60 }],
])("hindsight between %s and %s", (lastWinnable, firstLost, conclusion) => {
  const review = { mistakes: [{ move: 30 }, { move: 55 }] };
  expect(conclusionOf({ lastWinnable, firstLost }, 100, review)).toEqual(conclusion);
});
