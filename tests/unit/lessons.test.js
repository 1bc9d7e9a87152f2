import { describe, expect, test } from "vitest";
import LESSONS from "../../data/lessons.json";
import { LessonPlaces, markFor } from "../../web/coach/lesson.ts";
import { Table } from "../../web/engine/table.ts";
import { beginExercise, lessonsOf } from "../../web/game/exercises.ts";
import { has } from "../../web/game/shipped.ts";
import { settingsOf } from "../../web/storage/settings.ts";
import words from "../../web/ui/words/en/lessons.json";
import { rules } from "../support/engine.js";
import { sitDown } from "../support/game.js";

const COLUMN_GAMES = rules.games().filter(({ columns }) => columns > 0);
const ALL = await Promise.all(COLUMN_GAMES.map(async ({ id }) => [id, await lessonsOf(id)]));

async function begin(lesson, game = "maria") {
  const seat = await sitDown();
  seat.records.changeSettings({ autoplay: true });
  await beginExercise(seat.game, "lesson", game, LESSONS.findIndex(({ id }) => id === lesson.id) + 1);
  const route = new LessonPlaces(lesson);
  return { ...seat, place: () => route.placeOf(seat.game.view) };
}

const lessonNamed = (name) => LESSONS.find(({ id }) => id === name);

test.each(COLUMN_GAMES)("$id has graded deals and advice, and is dealt winnable at first", ({ id }) => {
  expect([has(id, "winnable"), has(id, "advice")]).toEqual([true, true]);
  expect(settingsOf({}).winnableGames).toContain(id);
});

test.each(ALL)("%s has every lesson, on its own table", (game, lessons) => {
  expect(lessons.map(({ id }) => id)).toEqual(LESSONS.map(({ id }) => id));
  for (const { link } of lessons) expect(Table.open(link).view.game.id).toBe(game);
});

describe.each(ALL.flatMap(([game, lessons]) => lessons.map((lesson) => [game, lesson.id, lesson])))(
  "in %s, the lesson %s",
  (id, _, lesson) => {
    test("is finished by one tap a step, with no move made for the player, and counts for nothing", async () => {
      const { game, place, figures } = await begin(lesson, id);
      for (const [index, instruction] of lesson.steps.entries()) {
        expect(place()).toEqual({ at: "step", index, instruction });
        const { from, count } = markFor(game.position, instruction);
        expect(game.tap({ pile: from, count })).toBe("played");
      }
      expect(place()).toEqual({ at: "end" });
      expect((await figures()).played).toBe(0);
    });

    test("has its words, which name the card to move before any other", () => {
      const slips = lesson.steps.flatMap(({ slip }) => slip?.say ?? []);
      for (const key of [lesson.title, lesson.moral, ...slips]) expect(words[key]).toMatch(/^[^{]+$/);
      for (const { say, card, to } of lesson.steps) {
        const names = [card && "{card}", /^[^a-z]{2}$/.test(to) && "{base}"].filter(Boolean);
        expect(words[say].match(/{\w+}/g) ?? []).toEqual(names);
      }
    });
  },
);

test.each(ALL)(
  "in %s, a wrong move is played and answered, and undo finds the way again",
  async (id, lessons) => {
    const lesson = lessons.at(-1);
    const [step] = lesson.steps;
    const { game, place } = await begin(lesson, id);
    const six = { pile: markFor(game.position, step).from, count: 1 };
    game.tap({ pile: "s", count: 1 });
    expect(place()).toEqual({ at: "astray" });
    game.undo();
    game.tap({ pile: markFor(game.position, step.slip).from, count: 1 });
    expect(place()).toMatchObject({ at: "slip", instruction: { say: "lesson.waiting.stranded" } });
    // As the answer says, the black 6 is stranded.
    expect(game.position.planTap(six).refusal.code).toBe("nowhereToGo");
    game.undo();
    expect(place()).toMatchObject({ at: "step", index: 0 });
  },
);

test("a run may be carried whole where single cards are asked for, and singly where the shortcut is", async () => {
  const { game, place } = await begin(lessonNamed("runs"));
  game.carry({ pile: "t2", count: 2 }, "t4");
  for (const move of game.position.planCarry({ pile: "t6", count: 2 }, "t8").moves.split(".")) {
    expect(place()).toMatchObject({ at: "step", index: 3 });
    game.play(move);
  }
  expect(place()).toEqual({ at: "end" });
});

test("an instruction that the core refuses is caught", () => {
  const lesson = lessonNamed("building");
  expect(markFor(Table.open(lesson.link), { card: "8H", to: "KD" })).toBeUndefined();
  expect(() => new LessonPlaces({ ...lesson, steps: lesson.steps.toReversed() })).toThrow("cannot be played");
});
