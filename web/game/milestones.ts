/** The names under which a learner's progress is stored. They are part of the stored format. */

import { unlessDefault } from "../engine/rules.ts";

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
