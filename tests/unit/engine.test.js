import { describe, expect, test } from "vitest";
import { DEAL, engine, rules, solution, vectors, viewOf } from "../support/engine.js";

describe.each([
  ["table", rules],
  ["engine", engine],
])("the %s module", (name, { Table, readPlainLink, randomSeed }) => {
  test("agrees with every position of the vectors", () => {
    for (const { link, stock, legal, ...expected } of vectors("positions")) {
      const table = new Table(link);
      const { status, piles, founded, stock: stockSize } = table.view();
      const faces = (kind) =>
        piles
          .filter((pile) => pile.kind === kind)
          .map(({ cards }) => cards.map(({ face }) => face).join(" "));
      expect({ status, founded, tableau: faces("column"), waste: faces("waste")[0] }).toEqual(expected);
      if (name === "engine") expect(table.legalMoves().sort()).toEqual([...legal].sort());
      // The view hides the stock, so its order is checked by drawing it.
      expect(Array.from({ length: stockSize }, () => table.play("d")[0].card.face).join(" ")).toBe(stock);
    }
  });

  test("replays the known lines to wins", () => {
    const won = vectors("maria-200").filter(
      ({ link, win }) => win && new Table(`${link}&moves=${win}`).view().status === "won",
    );
    expect(won).toHaveLength(171);
  });

  test("throws an Error that names the cause of a bad argument, and carries on", () => {
    const table = new Table(DEAL);
    const calls = [
      [() => new Table(42), "the link must be a string"],
      [() => new Table("game=maria&seed=x"), "not a whole number"],
      [() => readPlainLink(null), "must be a string"],
      [() => table.play("d.w-t99"), "no column 99"],
      [() => table.play("t0-f"), "is not a move"],
      [() => table.planTap("t1", Number.NaN), "whole number"],
      [() => table.planTap("t1", 2 ** 32 + 1), "whole number"],
      [() => table.planTap("t1", 2 ** 32 - 1), "covered"],
      [() => table.planTap("f9", 1), "never leave a foundation"],
      [() => table.planCarry("t1", 1, "x"), "not a pile"],
      [() => table.withFollowUp("d", "yes"), "true or false"],
      [() => table.seek(-1), "whole number"],
      [() => Table.restore(DEAL, "d", 2), "past the last action"],
    ];
    for (const [call, cause] of calls) {
      expect(call).toThrow(Error);
      // The table module leaves the wording to the page.
      if (name === "engine") expect(call).toThrow(cause);
    }
    expect(table.link()).toBe(DEAL);
  });

  test("gives fresh seeds", () => {
    expect(new Set(Array.from({ length: 20 }, randomSeed)).size).toBeGreaterThan(18);
  });
});

test("the solver gives the vectors' verdicts, with lines that win", () => {
  for (const { link, verdict } of vectors("verdicts")) {
    const found = solution(link, 5_000_000);
    expect(found.verdict).toBe(verdict);
    if (verdict === "winnable") expect(viewOf(`${link}.${found.moves}`).status).toBe("won");
  }
});

test("each share of a search keeps to its memory and finds a win of its own", () => {
  const counts = [0, 1].map((index) => {
    const solver = engine.Solver.share("game=maria&seed=2", index, 2, 8 << 20);
    const { moves, positions, peakBytes } = solver.advance(2_000_000);
    solver.free();
    expect(peakBytes).toBeLessThan(8 << 20);
    expect(viewOf(`game=maria&seed=2&moves=${moves}`).status).toBe("won");
    return positions;
  });
  expect(counts[0]).not.toBe(counts[1]);
});

test("the solver's calls check their arguments", () => {
  expect(() => engine.Solver.share(DEAL, 2, 2, 1 << 20)).toThrow("index must be below count");
  expect(() => engine.solve(DEAL, Number.NaN)).toThrow("seconds must be");
  expect(() => engine.robieReport(DEAL)).toThrow("not a Robie deal");
  expect(() => engine.winnableRobieDeal("13")).toThrow("from 0 to 12");
});
