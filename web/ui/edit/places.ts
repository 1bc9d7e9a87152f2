/** While cards are entered, a touch on the table chooses a place, and moves nothing. */

import { hitTest } from "../../board/hit.ts";
import { pileOf } from "../../board/pile-elements.ts";
import type { PileId } from "../../engine/types.ts";
import { byId } from "../parts/dom.ts";
import { panel } from "../table/panel.ts";

/** All the foundations are one place. */
function placeOf(pile: PileId): PileId {
  return pile.startsWith("f") ? "f1" : pile;
}

/** Returns a function that stops it. */
export function takeTouches(choose: (place: PileId) => void): () => void {
  const [table, taking] = [byId("table"), new AbortController()];
  const take = (event: Event, pile: PileId | undefined): void => {
    event.stopPropagation();
    if (pile) choose(placeOf(pile));
  };
  const touch = (event: PointerEvent): void => {
    const { x, y } = table.getBoundingClientRect();
    take(event, hitTest(panel.board.stage.scene, { x: event.clientX - x, y: event.clientY - y })?.pile);
  };
  // A click with no count comes from a key or a screen reader.
  const click = (event: MouseEvent): void =>
    take(event, event.detail === 0 ? pileOf(event.target) : undefined);
  table.addEventListener("pointerdown", touch, { capture: true, signal: taking.signal });
  table.addEventListener("click", click, { capture: true, signal: taking.signal });
  return () => taking.abort();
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
