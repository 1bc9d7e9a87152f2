/** While cards are entered, a touch on the table chooses a place, and moves nothing. */

import type { Board } from "../../board/board.ts";
import { hitTest } from "../../board/hit.ts";
import { pileOf } from "../../board/pile-elements.ts";
import type { PileId } from "../../engine/types.ts";
import { byId } from "../parts/dom.ts";

/** All the foundations are one place. */
function placeOf(pile: PileId): PileId {
  return pile.startsWith("f") ? "f1" : pile;
}

export function takeTouches(board: Board, choose: (place: PileId) => void, signal: AbortSignal): void {
  const table = byId("table");
  const take = (event: Event, pile: PileId | undefined): void => {
    event.stopPropagation();
    if (pile) choose(placeOf(pile));
  };
  const touch = (event: PointerEvent): void => {
    const { x, y } = table.getBoundingClientRect();
    take(event, hitTest(board.scene, { x: event.clientX - x, y: event.clientY - y })?.pile);
  };
  // A click with no count comes from a key or a screen reader.
  const click = (event: MouseEvent): void =>
    take(event, event.detail === 0 ? pileOf(event.target) : undefined);
  table.addEventListener("pointerdown", touch, { capture: true, signal });
  table.addEventListener("click", click, { capture: true, signal });
}

/** Outlines a place, or none. The keyboard's focus follows it, if that is on the table. */
export function outline(place?: PileId): void {
  const hasFocus = pileOf(document.activeElement) !== undefined;
  for (const element of byId("piles").querySelectorAll("button")) {
    const pile = pileOf(element);
    if (pile && placeOf(pile) === place) element.setAttribute("aria-current", "true");
    else element.removeAttribute("aria-current");
    if (hasFocus && pile === place) element.focus();
  }
}
