import { expect, test } from "vitest";
import { Timeline } from "../../web/coach/timeline.ts";

function review(last, verdictAt) {
  const timeline = new Timeline(last);
  const asked = [];
  for (let step = timeline.next(); step !== undefined; step = timeline.next()) {
    asked.push(step);
    timeline.record(step, verdictAt(step));
  }
  expect(new Set(asked).size).toBe(asked.length);
  expect(asked.length).toBeLessThan(20);
  return timeline;
}

test("the losing move is found wherever it is", () => {
  for (let losing = 1; losing <= 100; losing++) {
    const timeline = review(100, (step) => (step < losing ? "winnable" : "unwinnable"));
    expect([timeline.pinned, timeline.firstLost]).toEqual([true, losing]);
  }
});

test("no move is blamed without proof on both sides of it", () => {
  const foggy = review(100, (step) => (step < 40 ? "winnable" : step > 41 ? "unwinnable" : "unknown"));
  expect([foggy.pinned, foggy.lastWinnable, foggy.firstLost]).toEqual([false, 39, 42]);
  for (const verdict of ["winnable", "unwinnable", "unknown"])
    expect(review(100, () => verdict).pinned).toBe(false);
});
