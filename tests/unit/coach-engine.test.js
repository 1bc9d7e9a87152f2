// Hints and reviews as JavaScript gets them. What they say is tested in Rust.

import { expect, test } from "vitest";
import { DEAL, engine, LINE, linkAfter, vectors, viewOf } from "../support/engine.js";

const LOSS = vectors("losses")[3].link;

test("a hint has its plans, each cut into steps that name real cards and piles", () => {
  const link = linkAfter(30);
  const { moves, reason, purpose, plan, chance, plans } = engine.hint(link);
  expect(plans[0]).toMatchObject({ moves: plan, chance, clearlyWorse: false });
  expect(plans[0].steps[0]).toMatchObject({ moves, reason, purpose });
  for (const { moves, steps, singleSteps } of plans) {
    expect(singleSteps.map(({ move }) => move).join(".")).toBe(moves);
    const table = new engine.Table(link);
    const cards = (pile) => table.view().piles.find(({ id }) => id === pile).cards;
    for (const step of steps.slice(0, -1)) {
      expect(step.card).toBe(cards(step.from).at(-step.count).face);
      expect(step.onto).toBe(cards(step.to).at(-1)?.face);
      table.play(step.moves);
    }
    expect(steps.at(-1)).toMatchObject({ move: "d", from: "s", to: "w", count: 1, card: undefined });
    table.free();
  }
});

test("a purpose is a code with its arguments", () => {
  const sorted = [..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
  const deal = `game=robie&cards=3C2CAC${sorted.slice(3).join("")}`;
  expect(engine.hint(deal).purpose).toEqual({ code: "nothingToPlay" });
  expect(engine.hint(`${deal}&moves=d.d.d`)).toMatchObject({
    moves: "w-f",
    purpose: { code: "frees", card: "3C" },
    reason: "frees the 3 of clubs",
  });
  expect(engine.hint(linkAfter(LINE.length))).toMatchObject({
    purpose: { code: "won" },
    chance: 1,
    plans: [],
  });
});

test("a review arrives in slices, and its mistakes can be tried again", () => {
  const reviewer = new engine.Reviewer(LOSS);
  let review = reviewer.advance();
  expect(review).toMatchObject({ done: false, mistakes: [] });
  while (!review.done) review = reviewer.advance();
  reviewer.free();

  const { chances, changes, offered, luck, cost, mistakes } = review;
  expect([chances.length - 1, changes.length]).toEqual(Array(2).fill(viewOf(LOSS).moves));
  expect(offered + luck - cost).toBeCloseTo(chances.at(-1), 9);

  const [{ move, played, better, plan }] = mistakes;
  const [deal, moves] = LOSS.split("&moves=");
  const before = `${deal}&moves=${moves
    .split(".")
    .slice(0, move - 1)
    .join(".")}`;
  expect([played.move, plan.moves]).toEqual([moves.split(".")[move - 1], better]);
  expect(plan.steps.at(-1).purpose.code).toEqual(expect.any(String));
  expect(engine.judgeRetry(before, played.move).verdict).toBe("worse");
  expect(engine.judgeRetry(before, better).verdict).toBe("good");
  expect(() => engine.judgeRetry(before, "t1-t1")).toThrow(Error);
});

test("a review in one call is whole", () => {
  expect(engine.review(DEAL)).toMatchObject({ done: true, chances: [expect.any(Number)], cost: 0, luck: 0 });
  expect(() => engine.review("seed=x")).toThrow("seed");
});

test("hindsight gives the last known win", () => {
  const played = LINE.length - 20;
  const hindsight = new engine.Hindsight(linkAfter(played), 100_000);
  const { done, lastWinnable, firstLost, win } = hindsight.advance(100_000);
  hindsight.free();
  expect([done, lastWinnable, firstLost]).toEqual([true, played, undefined]);
  expect(viewOf(`${linkAfter(played)}.${win}`).status).toBe("won");
});
