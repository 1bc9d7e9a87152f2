import { expect, test, vi } from "vitest";
import { Coach } from "../../web/coach/coach.ts";
import { replayWin } from "../../web/coach/replay.ts";
import { judgeRetries } from "../../web/coach/retry.ts";
import { Findings } from "../../web/coach/review.ts";
import { routeOf } from "../../web/coach/route.ts";
import { conclusionOf, headlineOf } from "../../web/coach/summary.ts";
import { beginExercise } from "../../web/game/exercises.ts";
import { furthestLine } from "../../web/game/lines.ts";
import { saveForResult } from "../../web/game/openings.ts";
import { DEAL, deadEnd, LINE, linkAfter } from "../support/engine.js";
import { review, settle, sitDown } from "../support/game.js";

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
  const { game, records } = seat;
  const coach = new Coach(game, sparing(seat.coach.solver));
  seat.play(moves);
  await before(seat);
  review(game);
  const findings = new Findings(coach, records, game.activity, vi.fn());
  findings.onNews = vi.fn();
  await vi.waitUntil(() => findings.analysis?.done, { timeout: 120_000 });
  const aids = async () => ({ helped: await records.isHelped(DEAL), hints: game.save.spent.hints });
  const practise = (count) => {
    game.seek(count);
    game.begin({ name: "practice", link: game.position.link, stage: "free" });
  };
  return { ...seat, coach, findings, aids, practise };
}

async function giveUp({ deal, open }) {
  await deal("game=maria&seed=3");
  await open(DEAL);
}

vi.setConfig({ testTimeout: 120_000 });

test("a review arrives bit by bit, shows any move, and leaves the game as it was", async () => {
  const { game, findings, aids, practise } = await reviewing(THROWN);
  const { actions, cursor } = game.save;
  expect(findings.onNews.mock.calls.length).toBeGreaterThan(10);
  expect(findings.analysis.chances).toHaveLength(THROWN.length + 1);
  game.seek(37);
  expect(game.position.link).toBe(linkAfter(37));
  practise(40);
  game.play([LINE[40]]);
  game.resume();
  expect(game.save).toMatchObject({ actions, cursor });
  expect(await aids()).toEqual({ helped: false, hints: 0 });
});

test("a retry refuses the mistake, and takes the better plan", async () => {
  const { game, coach, findings, practise } = await reviewing(THROWN);
  const [{ move, plan }] = findings.analysis.mistakes;
  const verdicts = [];
  practise(move - 1);
  judgeRetries(coach, game.activity, { answer: (retry) => verdicts.push(retry?.verdict) });
  game.play([THROWN[move - 1]]);
  await settle();
  game.undo();
  expect(verdicts.splice(0)).toEqual([undefined, "worse", undefined]);
  for (const { moves } of plan.steps) {
    game.play(moves);
    await settle();
  }
  expect(verdicts.join()).toMatch(/^(unfinished,)*good$/);
});

test.each([
  ["underWay", undefined],
  ["over", giveUp],
])("a plan counts once, and hindsight counts, in a game that is %s", async (standing, before) => {
  const { game, coach, records, findings, aids, practise, play, figures } = await reviewing(THROWN, before);
  expect(findings.standing).toBe(standing);
  findings.peek();
  await settle();
  const [{ move, plan }] = findings.analysis.mistakes;
  practise(move - 1);
  for (const _ of [1, 2]) coach.countHint(routeOf(game.position.link, plan, records.settings));
  game.resume();
  expect(await aids()).toEqual({ helped: true, hints: 1 });
  game.seek(KEPT);
  play(LINE.slice(KEPT));
  expect(await figures()).toMatchObject({ wonWithHelp: 1, lost: 0 });
});

test("a dead end is a finished game", async () => {
  const { findings } = await reviewing([], ({ open }) => open(deadEnd()));
  expect(findings.standing).toBe("over");
});

test.each([0, 2, 3, 4])("playing on from move %i is one step, which undo takes back", async (moves) => {
  const { game } = await sitDown();
  game.play(LINE.slice(0, 3));
  game.play(LINE.slice(3, 6));
  review(game);
  game.seek(moves);
  game.playOn();
  expect([game.inPlay, game.position.moves]).toEqual([true, LINE.slice(0, moves)]);
  game.undo();
  expect(game.position.link).toBe(linkAfter(6));
});

test("playing on from a won game keeps the win", async () => {
  const { game, records, play } = await sitDown();
  play(LINE);
  review(game, 10);
  game.playOn();
  play(["d"]);
  await game.open(saveForResult(records, game.save));
  expect(game.view.status).toBe("won");
});

test("a loss that was restarted is the line that the history lists", async () => {
  const { game, play } = await sitDown();
  play(THROWN);
  const lost = game.position.link;
  await game.restart();
  play(["d"]);
  expect(furthestLine(game.save)).toBe(lost);
});

test.each([
  ["another game", ({ open }) => open("game=maria&seed=3"), true],
  ["a puzzle", ({ game }) => beginExercise(game, "puzzle", "maria", 1), true],
  ["a replay over its practice", ({ game }) => [replayWin(game, ["d"]), game.leave()], false],
])("after %s, it is %s that the solver is called off", async (_, take, calledOff) => {
  const seat = await sitDown();
  const signals = [];
  const run = (_job, _link, signal) => new Promise(() => signals.push(signal));
  seat.play(LINE.slice(0, 3));
  review(seat.game, 1);
  new Findings(
    new Coach(seat.game, { ...seat.coach.solver, run }),
    seat.records,
    seat.game.activities[0].activity,
  );
  await vi.waitUntil(() => signals.length > 0);
  await take(seat);
  expect(signals[0].aborted).toBe(calledOff);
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
  const analysis = {
    chances: [offered, offered + luck - cost],
    offered,
    luck,
    cost,
    mistakes: Array(mistakes),
  };
  expect(headlineOf(analysis, standing)).toBe(headline);
});

test.each([
  [100, undefined, { code: "stillWinnable" }],
  [undefined, 0, { code: "neverWinnable" }],
  [undefined, 80, { code: "noWinFound", to: 80 }],
  [39, 40, { code: "losingMove", move: 40 }],
  [30, 80, { code: "lastWin", from: 30, to: 80, suspect: 55 }],
  [60, undefined, { code: "lastWin", from: 60 }],
])("hindsight between %s and %s", (lastWinnable, firstLost, conclusion) => {
  const analysis = { mistakes: [{ move: 30 }, { move: 55 }] };
  expect(conclusionOf({ lastWinnable, firstLost }, 100, analysis)).toEqual(conclusion);
});
