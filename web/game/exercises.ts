/** Each game's lessons and puzzles. Links and progress name one by its place in its list, counted from 1. */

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
