import { describe, expect, test } from "vitest";
import LESSONS from "../../data/lessons.json";
import { LessonPlaces, markFor } from "../../web/coach/lesson.ts";
import { Table } from "../../web/engine/table.ts";
import { beginExercise } from "../../web/game/exercises.ts";
import words from "../../web/ui/words/en/lessons.json";
import { sitDown } from "../support/game.js";

async function begin(lesson) {
  const seat = await sitDown();
  seat.records.changeSettings({ autoplay: true });
  await beginExercise(seat.game, "lesson", "maria", LESSONS.indexOf(lesson) + 1);
  const route = new LessonPlaces(lesson);
  return { ...seat, place: () => route.placeOf(seat.game.view) };
}

const lessonNamed = (name) => LESSONS.find(({ id }) => id === name);

describe.each(LESSONS)("the lesson $id", (lesson) => {
  test("is finished by one tap a step, with no move made for the player, and counts for nothing", async () => {
    const { game, place, figures } = await begin(lesson);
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
});

test("a wrong move is played and answered, and undo finds the way again", async () => {
  const { game, place } = await begin(lessonNamed("waiting"));
  game.tap({ pile: "s", count: 1 });
  expect(place()).toEqual({ at: "astray" });
  game.undo();
  game.tap({ pile: "t5", count: 1 });
  expect(place()).toMatchObject({ at: "slip", instruction: { say: "lesson.waiting.stranded" } });
  // As the answer says, the black 6 is stranded.
  expect(game.position.planTap({ pile: "t3", count: 1 }).refusal.code).toBe("nowhereToGo");
  game.undo();
  expect(place()).toMatchObject({ at: "step", index: 0 });
});

test("a run may be carried whole where single cards are asked for, and singly where the shortcut is", async () => {
  const { game, place } = await begin(lessonNamed("runs"));
  game.carry({ pile: "t2", count: 2 }, "t4");
  for (const move of game.position.planCarry({ pile: "t6", count: 2 }, "t8").moves) {
    expect(place()).toMatchObject({ at: "step", index: 3 });
    game.play([move]);
  }
  expect(place()).toEqual({ at: "end" });
});

test("an instruction that the core refuses is caught", () => {
  const lesson = lessonNamed("building");
  expect(markFor(Table.open(lesson.link), { card: "8H", to: "KD" })).toBeUndefined();
  expect(() => new LessonPlaces({ ...lesson, steps: lesson.steps.toReversed() })).toThrow("cannot be played");
});
