/** How each deal went. */

import type { Result, Try, Win } from "./schemas.ts";

export function resultKey({ deal, kind }: Pick<Result, "deal" | "kind">): string {
  return kind === "position" ? `${deal.link}~shared` : deal.link;
}

/** Whether a try may set a personal best. */
export function isUnaided({ helped, hints, playedOut, retries }: Try): boolean {
  return !helped && hints === 0 && !playedOut && !retries;
}

/** Known to be a first try, with no aid and no undo. */
export function isClean(win: Win): boolean {
  return isUnaided(win) && win.retries === 0 && win.undos === 0;
}

/** Enough of a check that it can be joined and counted. */
export function isResult(result: Result | undefined): result is Result {
  return typeof result?.deal?.link === "string" && Array.isArray(result.wins) && result.wins.every(Boolean);
}
