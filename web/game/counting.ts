/** How a game counts. `docs/players/records.md` says the same in words. */

import { isUnaided } from "../storage/results.ts";
import type { Result, Save, Try } from "../storage/schemas.ts";

/** A move was made, only pointless shuffles are left, or the player asked for a new deal of the same game. */
export type Occasion = "played" | "deadEnd" | "givenUp";

export interface Standing {
  save: Pick<Save, "deal" | "kind" | "actions" | "status" | "founded" | "playedAt">;
  /** The try in effect, and its single moves so far. */
  current: Try;
  moves: number;
}

/** Whether a game is the player's own from its deal: neither someone else's moves, nor begun from a position. */
export function isOwnDeal({ deal, kind }: Pick<Save, "deal" | "kind">): boolean {
  return kind !== "position" && !deal.fromPosition;
}

/** What an occasion adds to the deal's one result, or nothing if it does not count. */
export function count(
  { save, current, moves }: Standing,
  occasion: Occasion,
  now: number,
): Result | undefined {
  const { deal, kind, status, founded, playedAt } = save;
  if (!isOwnDeal(save) || save.actions === "") return undefined;
  // A daily deal can be won late, so leaving it is not giving it up.
  if (occasion === "givenUp" && (status !== "playing" || kind === "daily")) return undefined;
  return {
    deal,
    kind,
    playedAt,
    ...((status === "lost" || occasion !== "played") && { lostAt: now }),
    score: founded,
    ...(!isUnaided(current) && { unaidedScore: 0 }),
    wins: status === "won" ? [{ ...current, at: now, moves }] : [],
  };
}
