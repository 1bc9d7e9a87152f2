/** A result that travels in a link, for a friend to beat. */

import type { Link } from "../engine/types.ts";
import type { Claim } from "../storage/schemas.ts";

export interface Challenge {
  deal: Link;
  claim: Claim;
  /** In a reply, the result that it answers. */
  answers?: Claim;
}

export const CHALLENGE_FIELD = "challenge";

/** The largest prime of four digits. */
const CHECK_MODULUS = 9973;

export function challengeLink(challenge: Challenge): string {
  return `${challenge.deal}&${CHALLENGE_FIELD}=${fieldOf(challenge)}`;
}

/** The figures, then four digits that check them and the deal against accidents. Anyone can forge one. */
export function fieldOf({ deal, claim, answers }: Challenge): string {
  const figures = (answers ? [claim, answers] : [claim]).map(figuresOf).join("-");
  let check = 0;
  for (const character of `${deal}${figures}`)
    check = (check * 131 + character.charCodeAt(0)) % CHECK_MODULUS;
  return `${figures}-${String(check).padStart(4, "0")}`;
}

export function figuresOf({ moves, seconds, hints, undos, helped, retries = 0 }: Claim): string {
  return [moves, seconds, hints, undos, Number(helped) + 2 * retries].join("-");
}
