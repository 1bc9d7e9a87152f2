import { expect, test, vi } from "vitest";
import "../../web/ui/words/later.ts";
import { routeOf } from "../../web/coach/route.ts";
import { askVerdict } from "../../web/coach/verdict.ts";
import { linkWith } from "../../web/engine/lines.ts";
import { withTable } from "../../web/engine/table.ts";
import { questions } from "../../web/engine/tasks.ts";
import { moveWords, percent, purposeWords } from "../../web/ui/words/sentences.ts";
import { DEAL, LINE, linkAfter } from "../support/engine.js";
import { answerTo, hintsFor, sitDown } from "../support/game.js";
import { wordsAreTrue } from "../support/hint-words.js";

/** A whole game takes seconds, so the suite plays a few. `HINT_GAMES=50` plays more. */
const GAMES = Number(process.env.HINT_GAMES ?? 3);
const HABITS = { runs: true, autoplay: false };

/** How many moves of the known line lead to the first draw after which the hint suits. */
function firstWhere(suits) {
  const suitsAfter = (count) => suits(questions.hint(linkAfter(count)).plans, linkAfter(count));
  const moves = LINE.findIndex((_, count) => LINE[count - 1] === "d" && suitsAfter(count));
  expect(moves).toBeGreaterThan(-1);
  return moves;
}

async function sitWhere(suits) {
  const seat = await sitDown();
  seat.play(LINE.slice(0, firstWhere(suits)));
  return { ...seat, hints: hintsFor(seat.coach) };
}

vi.setConfig({ testTimeout: GAMES * 60_000 });

const isLong = ([best]) => best.steps.length >= 3;

test(`over ${GAMES} seeded games, every step's words say what it does`, () => {
  const untrue = [];
  let checked = 0;
  for (let seed = 1; seed <= GAMES; seed++) {
    withTable(`game=maria&seed=${seed}`, (table) => {
      for (let [plan] = questions.hint(table.link).plans; plan; [plan] = questions.hint(table.link).plans) {
        for (const step of seed % 5 > 0 ? plan.steps : plan.singleSteps) {
          const [before, words] = [table.view, [moveWords(step), purposeWords(step)]];
          table.play(step.moves);
          if (!wordsAreTrue(...words, before, table.view)) untrue.push(`${words.join(" ")} ${table.link}`);
          checked++;
        }
      }
    });
  }
  expect(untrue).toEqual([]);
  expect(checked).toBeGreaterThanOrEqual(68 * GAMES);
});

test("with autoplay, a tap on each hint's cards plays it, its words hold, and no position returns", async () => {
  const habits = { runs: true, autoplay: true };
  const { game, coach, records } = await sitDown("game=maria&seed=100027");
  const hints = hintsFor(coach);
  const seen = new Set();
  records.changeSettings(habits);
  while (game.view.status === "playing" && (await hints.ask())) {
    const { step, number, steps } = hints.shown;
    const { view: before, link } = game.position;
    const after = withTable(linkWith(link, step.moves), ({ view }) => view);
    const words = [moveWords(step), purposeWords(step)];
    expect(wordsAreTrue(...words, before, after), `${words.join(" ")} ${link}`).toBe(true);
    game.mark("hint", step);
    game.tap({ pile: step.card ? step.from : "s", count: 1 });
    expect(game.position.link).toContain(linkWith(link, step.moves));
    expect(hints.shown?.number).toBe(number < steps ? number + 1 : undefined);
    const cards = JSON.stringify(game.view.piles);
    expect(seen.has(cards), `a cycle at ${link}`).toBe(false);
    seen.add(cards);
  }
  expect(game.view.stock).toBe(0);
});

test("the check of a hint's words refuses false ones", () => {
  const [before, after] = [DEAL, `${DEAL}&moves=t9-t7`].map((link) => withTable(link, ({ view }) => view));
  const [step] = withTable(DEAL, (table) => table.play("t9-t7"));
  const move = moveWords({ ...step, count: 1, card: step.card.face });
  const uncovered = after.piles.at(-1).cards.at(-1).face;
  const says = (purpose, words = move) => wordsAreTrue(words, purposeWords({ purpose }), before, after);
  expect(says({ code: "frees", card: uncovered })).toBe(true);
  expect(says({ code: "frees", card: uncovered }, move.replace("column 7", "column 6"))).toBe(false);
  expect(says({ code: "frees", card: step.card.face })).toBe(false);
  expect(says({ code: "empties", pile: "t7" })).toBe(false);
});

test("a plan keeps its place through undo, and ends when the player leaves it", async () => {
  const { game, hints } = await sitWhere(isLong);
  await hints.ask();
  hints.play();
  expect(hints.shown.number).toBe(2);
  game.undo();
  expect(hints.shown.number).toBe(1);
  game.play("d");
  expect(hints.shown).toBeUndefined();
});

test("a plan is one hint, however often it is asked for", async () => {
  const { game, hints } = await sitWhere(isLong);
  await hints.ask();
  await hints.ask();
  hints.play();
  hints.close();
  await hints.ask();
  expect(game.save.spent.hints).toBe(1);
  while (hints.shown) hints.play();
  await hints.ask();
  expect(game.save.spent.hints).toBe(2);
});

test("other ideas start differently, say when they are clearly worse, and come round again", async () => {
  const startsBadly = (plans) => (plan) =>
    plan.clearlyWorse && plans.find(({ steps }) => steps[0].move === plan.steps[0].move) === plan;
  const { game, hints } = await sitWhere((plans) => plans.some(startsBadly(plans)));
  const ideas = [await hints.ask()];
  while ((await hints.another()).step.move !== ideas[0].step.move) ideas.push(hints.shown);
  expect(new Set(ideas.map(({ step }) => step.moves)).size).toBe(ideas.length);
  expect(ideas[0].worse).toBeUndefined();
  expect(ideas.at(-1).worse.chance).toBeLessThan(ideas.at(-1).worse.best);
  expect(game.save.spent.hints).toBe(1);
});

test("where there is no other idea, the hint says so", async () => {
  const { coach } = await sitDown("game=robie&seed=7");
  const hints = hintsFor(coach);
  await hints.ask();
  expect(await hints.another()).toMatchObject({ alone: true, step: { move: "d" } });
});

test("a hint owns up to a plan that the coach has shown to lose, and to a game shown lost", async () => {
  const { game, coach, hints } = await sitWhere(isLong);
  coach.solver = {
    ...coach.solver,
    search: async () => ({ verdict: "unwinnable", moves: "" }),
  };
  expect((await hints.ask()).peeked).toBeUndefined();
  hints.play();
  hints.close();
  await answerTo((listener) => askVerdict(coach, { seconds: 1 }, listener));
  expect((await hints.ask()).peeked).toBe("lost");
  hints.close();
  game.undo();
  expect((await hints.ask()).peeked).toBe("loses");
});

test("a route leaves out the steps that autoplay makes", () => {
  const lengths = (plan, link) =>
    [false, true].map((autoplay) => routeOf(link, plan, { ...HABITS, autoplay }));
  const link = linkAfter(
    firstWhere(([plan], at) => {
      const [by, auto] = lengths(plan, at);
      return auto.steps.length < by.steps.length && auto.steps.at(-1).move === "d";
    }),
  );
  const [byHand, withAutoplay] = lengths(questions.hint(link).plans[0], link);
  const skipped = byHand.steps.filter((step) => !withAutoplay.steps.includes(step));
  expect(skipped.every(({ to }) => to.startsWith("f"))).toBe(true);
});

test("only a certainty is called 0% or 100%", () => {
  expect([0, 0.001, 0.624, 0.999, 1].map(percent)).toEqual([0, 1, 62, 99, 100]);
});
