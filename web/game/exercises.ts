/** Each game's lessons and puzzles. Links and progress name one by its place in its list, counted from 1. */

import { unlessDefault } from "../engine/rules.ts";
import type { Link } from "../engine/types.ts";
import type { LessonScript } from "./activity.ts";
import type { Game } from "./game.ts";
import { shipped } from "./shipped.ts";

export async function lessonsOf(game: string): Promise<LessonScript[]> {
  return (await shipped(game, "lessons")) ?? [];
}

/** Easiest first. */
export async function puzzlesOf(game: string): Promise<{ link: Link; solution: string }[]> {
  return (await shipped(game, "puzzles")) ?? [];
}

export async function beginExercise(
  table: Game,
  name: "lesson" | "puzzle",
  game: string,
  number: number,
): Promise<{ begun: boolean; count: number }> {
  const all = await (name === "lesson" ? lessonsOf(game) : puzzlesOf(game));
  const [entry, count] = [all[number - 1], all.length];
  if (!entry) return { begun: false, count };
  const place = { link: entry.link, game, number, count };
  if ("steps" in entry) table.begin({ name: "lesson", ...place, script: entry, done: false });
  else table.begin({ name: "puzzle", ...place, solution: entry.solution, shown: false, safe: 0 });
  return { begun: true, count };
}

// The names under which a learner's progress is stored. They are part of the stored format.

export const OFFER_ANSWERED = "offer-answered";
export const MISTAKE = "mistake-";

export function lessonDone(game: string, id: string): string {
  return `${unlessDefault(game, `${game}-`)}lesson-${id}`;
}

/** `shown` is for a win after some of the answer had been shown. */
export function puzzleSolved(game: string, number: number, shown = false): string {
  return `${unlessDefault(game, `${game}-`)}puzzle-${number}${shown ? "-shown" : ""}`;
}

/** A game is known by the moment at which it was decided. */
export function mistakeSolved(decidedAt: number): string {
  return `${MISTAKE}${Math.floor(decidedAt)}`;
}
