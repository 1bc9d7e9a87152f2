/** Hands the browser's mouse, touch and pen events to the gestures. */

import { Gestures, type Sample } from "./gestures.ts";
import type { Hand } from "./hand.ts";
import { hitTest } from "./hit.ts";
import { pileOf } from "./pile-elements.ts";

/** A bare click this soon after a press is part of it. */
const CLICK_AFTER_PRESS_MS = 400;

export function followPointers(table: HTMLElement, hand: Hand): Gestures {
  const gestures = new Gestures(hand);
  let pressedAt = -Infinity;
  const sample = ({ clientX, clientY, pointerId, pointerType, timeStamp }: PointerEvent): Sample => {
    const { x, y } = table.getBoundingClientRect();
    return {
      x: clientX - x,
      y: clientY - y,
      pointer: pointerId,
      time: timeStamp,
      mouse: pointerType === "mouse",
    };
  };
  table.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !gestures.down(sample(event), event.isPrimary)) return;
    pressedAt = event.timeStamp;
    try {
      table.setPointerCapture(event.pointerId);
    } catch {
      // Assistive tools send events from pointers that do not exist.
    }
  });
  table.addEventListener("pointermove", (event) => {
    if (gestures.pointer !== undefined) return gestures.move(sample(event));
    const under = hitTest(hand.stage.scene, sample(event));
    table.style.cursor = under?.pile === "s" ? "pointer" : under && hand.canLift(under) ? "grab" : "";
  });
  table.addEventListener("pointerup", (event) => gestures.up(sample(event)));
  for (const type of ["pointercancel", "lostpointercapture"] as const) {
    table.addEventListener(type, (event) => {
      if (event.pointerId === gestures.pointer) gestures.cancel();
    });
  }
  // Some screen readers press a button with a bare click, and others send pointer events first.
  table.addEventListener("click", ({ target, detail, timeStamp }) => {
    const pile = pileOf(target);
    if (pile && detail === 0 && timeStamp - pressedAt > CLICK_AFTER_PRESS_MS) hand.tap(hand.topOf(pile));
  });
  // Otherwise Chromium takes a quick drag for a fling, and the next tap anywhere only stops it.
  table.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  table.addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("pointerup", ({ target }) => {
    if (!(target instanceof Node && table.contains(target))) gestures.startAfresh();
  });
  addEventListener("keydown", () => gestures.startAfresh());
  addEventListener("blur", () => gestures.cancel());
  return gestures;
}
