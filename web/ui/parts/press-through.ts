/** The second press of a double tap never falls through to whatever the first one put in its place. */

import { distance, type Point } from "../../board/geometry.ts";
import { SLOW_DOUBLE_TAP_MS } from "../../board/gestures.ts";

const REACH = { mouse: 8, finger: 24 };

interface Press extends Point {
  control: Element | undefined;
  name: string | undefined;
  time: number;
}

export function stopPressThrough(): void {
  let last: Press | undefined;
  let stray = false;
  const swallow = (event: Event): void => {
    if (!stray) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => addEventListener(type, listener, { capture: true });
  listen("pointerdown", (event) => {
    const at = { x: event.clientX, y: event.clientY };
    const reach = event.pointerType === "mouse" ? REACH.mouse : REACH.finger;
    const again = last && event.timeStamp - last.time < SLOW_DOUBLE_TAP_MS && distance(at, last) < reach;
    stray = last !== undefined && Boolean(again) && isGone(last);
    const control = controlAt(at);
    if (!stray) last = { ...at, control, name: nameOf(control), time: event.timeStamp };
    swallow(event);
  });
  listen("pointerup", ({ timeStamp }) => {
    if (last) last.time = timeStamp;
  });
  listen("mousedown", swallow);
  // A click with no count comes from a key or a screen reader.
  listen("click", (event) => event.detail > 0 && swallow(event));
  listen("keydown", () => {
    last = undefined;
  });
}

/** A button that was only drawn again, such as a calendar's arrow, is still there to be pressed repeatedly. */
function isGone(press: Press): boolean {
  const control = controlAt(press);
  return control !== press.control && nameOf(control) !== press.name;
}

/** The whole table counts as one control, since it has its own way with double taps. */
function controlAt({ x, y }: Point): Element | undefined {
  const element = document.elementFromPoint(x, y);
  return element?.closest("#piles") ?? element?.closest("button, label, a, dialog") ?? undefined;
}

function nameOf(control: Element | undefined): string | undefined {
  return control && control.tagName + (control.getAttribute("aria-label") ?? control.textContent);
}
