import { linkField } from "../../engine/reader.ts";
import type { Game } from "../../game/game.ts";
import { whenLoaded } from "../parts/loading.ts";
import { say } from "../table/notice.ts";
import { t } from "../words/catalogue.ts";

/** Returns whether the text names a puzzle or a lesson, in which case it needs no deal. */
export function followExerciseLink(game: Game, text: string): boolean {
  const [puzzle, lesson] = [linkField(text, "puzzle"), linkField(text, "lesson")];
  const field = puzzle ?? lesson;
  if (field === undefined) return false;
  const number = /^\d+$/.test(field) ? Number(field) : 0;
  const asked = { text: field.slice(0, 20) };
  if (puzzle === undefined) {
    whenLoaded(import("../../coach/lesson.ts"), ({ beginLesson, LESSONS }) => {
      if (!beginLesson(game, number)) say(t("learn.missing", { ...asked, count: LESSONS.length }));
    });
  } else {
    whenLoaded(import("../../coach/puzzle.ts"), ({ beginPuzzle, PUZZLES }) => {
      if (!beginPuzzle(game, number)) say(t("puzzle.missing", { ...asked, count: PUZZLES.length }));
    });
  }
  return true;
}
