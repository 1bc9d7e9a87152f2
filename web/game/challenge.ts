/** Reads the results in a challenge, and says how they stand. */

import type { Link } from "../engine/types.ts";
import type { Claim } from "../storage/schemas.ts";
import { type Challenge, fieldOf, figuresOf } from "./challenge-link.ts";

export function claimOf(win: Claim & { playedOut?: boolean }): Claim {
  const { moves, seconds, hints, undos, retries } = win;
  const helped = win.helped || Boolean(win.playedOut);
  return { moves, seconds: Math.floor(seconds), hints, undos, helped, ...(retries && { retries }) };
}

/** Nothing, if the field was cut or altered, or was written for another deal. */
export function readChallenge(deal: Link, field: string): Challenge | undefined {
  if (!/^(\d{1,9}-){5}((\d{1,9}-){5})?\d{4}$/.test(field)) return undefined;
  const numbers = field.split("-").map(Number);
  const claimAt = (start: number): Claim => {
    const [moves = 0, seconds = 0, hints = 0, undos = 0, marks = 0] = numbers.slice(start);
    return claimOf({ moves, seconds, hints, undos, helped: marks % 2 === 1, retries: marks >> 1 });
  };
  const challenge = { deal, claim: claimAt(0), ...(numbers.length > 6 && { answers: claimAt(5) }) };
  return fieldOf(challenge) === field ? challenge : undefined;
}

/** A link does not say who sent it, so the player's result is told by its figures. The best of the others comes first. */
export function sidesOf({ claim, answers }: Challenge, own: Claim[]): { mine?: Claim; theirs: Claim[] } {
  const claims = answers ? [claim, answers] : [claim];
  const isOwn = (each: Claim): boolean => own.map(figuresOf).includes(figuresOf(each));
  const theirs = claims.filter((each) => !isOwn(each)).sort((a, b) => (compare(a, b).ahead ? -1 : 1));
  return { mine: claims.find(isOwn), theirs };
}

type Decider = "help" | "moves" | "time" | "nothing";

/** How `mine` stands. A win that saw hidden cards is behind any that did not; then moves decide, then time. */
export function compare(mine: Claim, theirs: Claim): { ahead: boolean; by: Decider } {
  if (mine.helped !== theirs.helped) return { ahead: theirs.helped, by: "help" };
  if (mine.moves !== theirs.moves) return { ahead: mine.moves < theirs.moves, by: "moves" };
  return { ahead: mine.seconds < theirs.seconds, by: mine.seconds === theirs.seconds ? "nothing" : "time" };
}
