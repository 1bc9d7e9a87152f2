/** The names under which a learner's progress is stored. They are part of the stored format. */

export const OFFER_ANSWERED = "offer-answered";

export function lessonDone(id: string): string {
  return `lesson-${id}`;
}

/** `shown` is for a win after some of the answer had been shown. */
export function puzzleSolved(number: number, shown = false): string {
  return `puzzle-${number}${shown ? "-shown" : ""}`;
}
