/** Saved games. */

import { countRestarts } from "../engine/actions.ts";
import type { Deal, Link } from "../engine/types.ts";
import type { DealKind } from "./formats.ts";
import type { Save, Try } from "./schemas.ts";

export const FRESH_TRY: Try = { seconds: 0, hints: 0, undos: 0, playedOut: false, helped: false };

/** An id begins with its deal, so that a deal's saves lie together. */
export function saveId(deal: Link, ending = Math.random().toString(36).slice(2)): string {
  return `${deal}~${ending}`;
}

export function freshSave(deal: Deal, kind: DealKind): Save {
  return {
    id: saveId(deal.link),
    deal,
    kind,
    actions: "",
    cursor: 0,
    tries: [{ ...FRESH_TRY }],
    status: "playing",
    founded: 0,
    seconds: 0,
    playedAt: Date.now(),
  };
}

export function isUnderWay(save: Save): boolean {
  return save.status === "playing" && save.actions !== "";
}

/** Where a save stands, whatever its clock says. */
export function lineOf({ cursor, actions }: Save): string {
  return `${cursor} ${actions}`;
}

/** Enough of a check that the page can try to replay it. */
export function isSave(save: Save | undefined): save is Save {
  return (
    typeof save?.deal?.link === "string" &&
    typeof save.actions === "string" &&
    Array.isArray(save.tries) &&
    save.tries.length === countRestarts(save.actions) + 1 &&
    save.tries.every((attempt) => attempt?.seconds >= 0)
  );
}
