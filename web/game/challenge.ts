/** Reads the results in a challenge, and says how they stand. */

import type { Link } from "../engine/types.ts";
import type { Claim, Win } from "../storage/formats.ts";
import { type Challenge, fieldOf, figuresOf } from "./challenge-link.ts";

export function claimOf({
  moves,
  seconds,
  hints,
  undos,
  helped,
  playedOut,
  retries = 0,
}: Omit<Win, "at">): Claim {
  return {
    moves,
    seconds: Math.floor(seconds),
    hints,
    undos,
    helped: helped || playedOut,
    ...(retries > 0 && { retries }),
  };
}

/** Nothing, if the field was cut or altered, or was written for another deal. */
export function readChallenge(deal: Link, field: string): Challenge | undefined {
  if (!/^(\d{1,9}-){5}((\d{1,9}-){5})?\d{4}$/.test(field)) return undefined;
  const numbers = field.split("-").map(Number);
  const claimAt = (start: number): Claim => {
    const [moves = 0, seconds = 0, hints = 0, undos = 0, marks = 0] = numbers.slice(start);
    return {
      moves,
      seconds,
      hints,
      undos,
      helped: marks % 2 === 1,
      ...(marks > 1 && { retries: marks >> 1 }),
    };
  };
  const challenge = { deal, claim: claimAt(0), ...(numbers.length > 6 && { answers: claimAt(5) }) };
  return fieldOf(challenge) === field ? challenge : undefined;
}

/** A link does not say who sent it, so the player's result is told by its figures. The best of the others comes first. */
export function sidesOf(
  { claim, answers }: Challenge,
  own: Claim[],
): { mine: Claim | undefined; theirs: Claim[] } {
  const claims = answers ? [claim, answers] : [claim];
  const isOwn = (each: Claim): boolean => own.map(figuresOf).includes(figuresOf(each));
  const theirs = claims.filter((each) => !isOwn(each)).sort((a, b) => (compare(a, b).ahead ? -1 : 1));
  return { mine: claims.find(isOwn), theirs };
}

/** How `mine` stands. A win that saw hidden cards is behind any that did not; then moves decide, then time. */
export function compare(
  mine: Claim,
  theirs: Claim,
): { ahead: boolean; by: "help" | "moves" | "time" | "nothing" } {
  if (mine.helped !== theirs.helped) return { ahead: theirs.helped, by: "help" };
  if (mine.moves !== theirs.moves) return { ahead: mine.moves < theirs.moves, by: "moves" };
  return { ahead: mine.seconds < theirs.seconds, by: mine.seconds === theirs.seconds ? "nothing" : "time" };
}
