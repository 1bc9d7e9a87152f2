/** The line of text under the table, and what only a screen reader hears. */

import { byId } from "../parts/dom.ts";

/** Returns a function that takes the words back, unless others have replaced them. */
export function say(text: string): () => void {
  const words = new Text(text);
  byId("notice").replaceChildren(...(text ? [words] : []));
  return () => words.remove();
}

let takeBack: (() => void) | undefined;

/** One listener for all replies, or those for the kind of press that never comes would pile up. */
function endReply(): void {
  takeBack?.();
}

/** Answers one press, and so lasts until the next. */
export function reply(text: string): void {
  takeBack = say(text);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, endReply, { capture: true });
}

export function announce(text: string): void {
  const region = byId("announcer");
  // The same words twice running would not be read out again.
  region.textContent = region.textContent === text ? `${text} ` : text;
}
