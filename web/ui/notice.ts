/** The line of text under the table, and what only a screen reader hears. */

import { byId } from "./dom.ts";

export function say(text: string): void {
  byId("notice").textContent = text;
}

export function announce(text: string): void {
  const region = byId("announcer");
  // The same words twice running would not be read out again.
  region.textContent = region.textContent === text ? `${text} ` : text;
}
