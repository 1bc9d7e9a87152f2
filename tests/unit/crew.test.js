import { beforeEach, expect, test, vi } from "vitest";
import { crewSize, searchTogether } from "../../web/engine/crew.ts";

const [WON, UNKNOWN] = ["winnable", "unknown"].map((verdict) => ({ verdict, moves: "" }));

beforeEach(() => vi.useFakeTimers());

/** A search by three workers, whose answers the test gives. */
function begin() {
  const [searches, hired, asker] = [[], [], new AbortController()];
  const worker = {
    ask: (_, { share }, signal) =>
      new Promise((resolve, reject) => searches.push({ share, signal, resolve, reject })),
  };
  const hire = (until) => hired.push(until) && worker;
  const answer = searchTogether({ size: 3, lead: worker, hire }, "link", 8, asker.signal);
  return { searches, hired, asker, answer };
}

test("one core is left for the page, and at most four search", () => {
  expect([1, 2, 4, 16].map(crewSize)).toEqual([1, 1, 3, 4]);
});

test("a quick answer starts no other worker", async () => {
  const { searches, hired, answer } = begin();
  searches[0].resolve(WON);
  expect(await answer).toBe(WON);
  vi.runAllTimers();
  expect(hired).toEqual([]);
});

test("the first to decide answers, and the rest are let go", async () => {
  const { searches, hired, answer } = begin();
  vi.runAllTimers();
  expect(searches.map(({ share }) => share)).toEqual([0, 1, 2].map((index) => ({ index, count: 3 })));
  searches[0].resolve(UNKNOWN);
  searches[2].resolve(WON);
  expect(await answer).toBe(WON);
  expect([...hired, searches[1].signal].map(({ aborted }) => aborted)).toEqual([true, true, true]);
});

test("it is unknown once all have given up or failed", async () => {
  const { searches, answer } = begin();
  vi.runAllTimers();
  searches[0].resolve(UNKNOWN);
  searches[1].reject(new Error("no memory"));
  searches[2].resolve(UNKNOWN);
  expect(await answer).toEqual(UNKNOWN);
});

test("cancelling stops every worker", async () => {
  const { searches, asker, answer } = begin();
  vi.runAllTimers();
  asker.abort();
  await expect(answer).rejects.toThrow(/abort/);
  expect(searches.every(({ signal }) => signal.aborted)).toBe(true);
});
