import { expect, test, vi } from "vitest";
import { Coach } from "../../web/coach/coach.ts";
import { judgeRetries } from "../../web/coach/judging.ts";
import { replayWin } from "../../web/coach/replay.ts";
import { Findings } from "../../web/coach/review.ts";
import { routeOf } from "../../web/coach/route.ts";
import { beginExercise } from "../../web/game/exercises.ts";
import { furthestLine, saveForResult } from "../../web/game/past-games.ts";
import { hindsightWords, playedWords, summaryWords } from "../../web/ui/help/review/review-words.ts";
import "../../web/ui/words/later.ts";
import { DEAL, LINE, linkAfter } from "../support/engine.js";
import { review, settle, sitDown } from "../support/game.js";

const KEPT = 150;
/** The known line, until the rest of the stock is drawn without a thought. */
const THROWN = [...LINE.slice(0, KEPT), ...LINE.slice(KEPT).filter((move) => move === "d")];

const analyses = new Map();

/** Each game is analysed once, and hindsight and the coach have one answer. */
function sparing(solver) {
  const ask = async (job, link, ...rest) => {
    if (job === "hindsight")
      return { done: true, lastWinnable: KEPT, win: LINE.slice(KEPT).join("."), firstLost: KEPT + 1 };
    if (job === "coachGame") return { done: true, won: true, moves: LINE.join(".") };
    if (job !== "review") return solver.ask(job, link, ...rest);
    if (!analyses.has(link)) analyses.set(link, solver.ask(job, link, ...rest));
    return analyses.get(link);
  };
  return { ...solver, ask };
}

async function reviewing(moves, before = () => {}) {
  const seat = await sitDown();
  const { game, records } = seat;
  const coach = new Coach(game, sparing(seat.coach.solver));
  seat.play(moves);
  await before(seat);
  review(game);
  const findings = new Findings(coach, game.activity, vi.fn());
  findings.onNews = vi.fn();
  await vi.waitUntil(() => findings.coachGame, { timeout: 120_000 });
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
  game.play(LINE[40]);
  game.resume();
  expect(game.save).toMatchObject({ actions, cursor });
  expect(await aids()).toEqual({ helped: false, hints: 0 });
});

test("a retry refuses the mistake, and takes the better plan", async () => {
  const { game, coach, findings, practise } = await reviewing(THROWN);
  const [{ move, idea: plan }] = findings.analysis.mistakes;
  const verdicts = [];
  practise(move - 1);
  judgeRetries(coach, game.activity.link, { answer: (retry) => verdicts.push(retry?.verdict) });
  game.play(THROWN[move - 1]);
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
  ["under way", undefined],
  ["given up", giveUp],
])("a plan counts once, and hindsight counts, in a game that is %s", async (_, before) => {
  const { game, coach, records, findings, aids, practise, play, figures } = await reviewing(THROWN, before);
  findings.peek();
  await settle();
  const [{ move, idea: plan }] = findings.analysis.mistakes;
  practise(move - 1);
  for (const _time of [1, 2]) coach.countHint(routeOf(game.position.link, plan, records.settings).stops);
  game.resume();
  expect(await aids()).toEqual({ helped: true, hints: 1 });
  game.seek(KEPT);
  play(LINE.slice(KEPT));
  expect(await figures()).toMatchObject({ wonWithHelp: 1, lost: 0 });
});

test.each([
  ["has drawn every card", THROWN, false],
  ["has not", LINE.slice(0, 6), true],
])("the coach's game is a hint, and a peek or not, if the player %s", async (_, moves, peeks) => {
  const { game, findings, aids } = await reviewing(moves);
  expect(summaryWords(findings)[1].includes("The coach won")).toBe(!peeks);
  expect(await aids()).toEqual({ helped: false, hints: 0 });
  findings.watchCoach();
  game.seek(LINE.length - 1);
  game.playOn();
  expect([game.activity.of, game.position.link]).toEqual(["coach", linkAfter(LINE.length - 1)]);
  expect(await aids()).toEqual({ helped: peeks, hints: 1 });
});

test("a game whose stock was unknown is reviewed by the cards that came, with no game of the coach's", async () => {
  const { game, coach, play } = await sitDown("game=robie&cards=xKCKDKHTSxxz");
  play(["QS", "KS", "d"]);
  review(game);
  const findings = new Findings(coach, game.activity, vi.fn());
  await vi.waitUntil(() => findings.analysis?.done);
  expect(findings.analysis.chances.map((chance) => Math.round(chance * 6))).toEqual([5, 3, 0, 0]);
  expect(summaryWords(findings)[1]).not.toContain("coach");
});

test("each move is named, and only a draw is put down to the card", async () => {
  const { findings } = await reviewing(THROWN);
  const { mistakes, turningDraws } = findings.analysis;
  THROWN.forEach((played, index) => {
    const [title, text] = playedWords(findings, index + 1);
    expect(title).toMatch(new RegExp(`^Move ${index + 1}: ${played === "d" ? "Drew the" : ".+ to"} `));
    if (played !== "d") expect(text).not.toContain("The card");
  });
  expect(turningDraws.length).toBeGreaterThan(0);
  for (const move of turningDraws)
    expect(playedWords(findings, move)[1]).toMatch(/The card that came (added|took)/);
  expect(playedWords(findings, mistakes[0].move)[1]).toContain("That choice cost");
  expect(playedWords(findings, 0)[1]).toContain("The deal offered");
});

test.each([0, 2, 3, 4])("playing on from move %i is one step, which undo takes back", async (moves) => {
  const { game } = await sitDown();
  game.play(LINE.slice(0, 3).join("."));
  game.play(LINE.slice(3, 6).join("."));
  review(game);
  game.seek(moves);
  game.playOn();
  expect([game.inPlay, game.position.moves]).toEqual([true, LINE.slice(0, moves).join(".")]);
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
  ["a replay over its practice", ({ game }) => [replayWin(game, "d"), game.leave()], false],
])("after %s, it is %s that the solver is called off", async (_, take, calledOff) => {
  const seat = await sitDown();
  const signals = [];
  const ask = (_job, _link, signal) => new Promise(() => signals.push(signal));
  seat.play(LINE.slice(0, 3));
  review(seat.game, 1);
  new Findings(new Coach(seat.game, { ...seat.coach.solver, ask }), seat.game.activities[0].activity);
  await vi.waitUntil(() => signals.length > 0);
  await take(seat);
  expect(signals[0].aborted).toBe(calledOff);
});

test.each([
  [
    { conclusion: "lastWin", lastWinnable: 30, firstLost: 80 },
    "By move 80 it was lost. Move 55 is the likeliest",
  ],
  [{ conclusion: "lastWin", lastWinnable: 60 }, "Play on from the last known win"],
  [
    { conclusion: "losingMove", lastWinnable: 39, losingMove: { move: "d" } },
    "move 40 lost the game. You drew",
  ],
])("hindsight is put into words: %j", (found, words) => {
  const analysis = { mistakes: [{ move: 30 }, { move: 55 }] };
  expect(hindsightWords({ analysis, hindsight: { done: true, ...found } }).join(" ")).toContain(words);
});
