/** What the player is doing. It is plain data, so that an entry of the browser's history can hold it. */

import { unlessDefault } from "../engine/rules.ts";
import type { Mistake } from "../engine/solver.ts";
import type { Link, PileId } from "../engine/types.ts";

export type Activity = typeof PLAY | Aside;

/** The player's own game, which alone is saved and counted. */
export const PLAY = { name: "play" } as const;

/** All else has cards of its own, which `link` sets up. */
export type Aside = Review | Practice | Replay | Exercise | Edit;

export interface Review {
  name: "review";
  link: Link;
  page: "summary" | "move" | "mistake" | "hindsight";
}

/** Play from a position of a review: another try at a mistake, its better plan, or neither. */
export interface Practice {
  name: "practice";
  link: Link;
  stage: "retry" | "plan" | "free";
  mistake: Mistake | undefined;
}

/** The moves of `link` after the `first` few, to step through. */
export interface Replay {
  name: "replay";
  link: Link;
  first: number;
  of: "game" | "win" | "coach";
}

/** It has nothing to do with the player's deal. */
export type Exercise = Lesson | Puzzle | OldMistake;

interface Numbered {
  link: Link;
  game: string;
  number: number;
  count: number;
}

export interface Lesson extends Numbered {
  name: "lesson";
  script: LessonScript;
  done: boolean;
}

/** An entry of a game's `lessons.json`. Its texts are keys of messages. */
export interface LessonScript {
  /** Its name in stored progress, so it never changes. */
  id: string;
  title: string;
  link: Link;
  /** A slip is a wrong move that has an answer of its own. */
  steps: (Instruction & { slip?: Instruction })[];
  moral: string;
}

/** A move named by its cards, so that it holds whichever empty column was used. With no card, it is a draw. */
export interface Instruction {
  say: string;
  card?: string;
  /** "up", "empty", or the card to build on. */
  to?: string;
}

export interface Puzzle extends Numbered {
  name: "puzzle";
  solution: string;
  /** Whether any of the answer has been shown. A nudge is not part of it. */
  shown: boolean;
  /** The latest cursor, on the line in play, that is known to be winnable. */
  safe: number;
}

/** A position in which the player went wrong on an earlier day, as a puzzle. */
export interface OldMistake {
  name: "mistake";
  link: Link;
  playedAt: number;
  /** What marks it as solved. */
  milestone: string;
}

/** A draft, and where its next card goes: above the first `at` cards of a place. */
interface Draft {
  link: Link;
  place: Exclude<PileId, "s">;
  at: number;
}

/** A position is being entered. `earlier` is what undo returns to, the latest last. */
export interface Edit extends Draft {
  name: "edit";
  earlier: Draft[];
}

export function takesMoves({ name }: Activity): boolean {
  return name !== "review" && name !== "replay" && name !== "edit";
}

/** What stands for an exercise in an address. */
export function exerciseLink(exercise: Exercise): string {
  if (exercise.name === "mistake") return exercise.link;
  const { name, game, number } = exercise;
  return `${unlessDefault(game, `game=${game}&`)}${name}=${number}`;
}

/** An activity with its cards as they lie. */
export interface SavedActivity {
  activity: Aside;
  first: number;
  actions: string;
  cursor: number;
}
