/** Turns toolbar presses and keys into commands. */

import type { Board } from "../../board/board.ts";
import { shortcutOf } from "../../board/keyboard.ts";
import type { Records } from "../../storage/records.ts";

/** What the toolbar, a key or the table can ask for. */
export type Command =
  (typeof KEYS)[keyof typeof KEYS] | "restart" | "picker" | "share" | "play-out" | "touch" | "next-card";
export type Run = (command: Command) => void;

const KEYS = {
  u: "undo",
  z: "undo",
  y: "redo",
  h: "hint",
  c: "coach",
  n: "new",
  m: "menu",
  p: "pause",
  s: "stock",
  "?": "keys",
} as const;

export function addControls(board: Board, records: Records, run: Run): void {
  for (const control of document.querySelectorAll<HTMLElement>("h1 button, #controls button")) {
    control.addEventListener("click", () => run(control.id as Command));
  }
  addEventListener("keydown", (event) => {
    if (event.altKey || document.querySelector("dialog[open]")) return;
    const isSingleKey = /^\S$/.test(shortcutOf(event)) && !event.ctrlKey && !event.metaKey;
    if (isSingleKey && !records.settings.singleKeys) return;
    const command = commandFor(event);
    const slider = event.target instanceof HTMLInputElement;
    // A held key may undo on and on, but must not switch Pause or the stock's list on and off.
    if (event.repeat && (command === "pause" || command === "stock")) return;
    if (command) run(command);
    else if (event.ctrlKey || event.metaKey || slider || !board.press(event)) return;
    event.preventDefault();
  });
}

function commandFor(event: KeyboardEvent): Command | undefined {
  const { ctrlKey, metaKey, shiftKey } = event;
  const letter = shortcutOf(event);
  if (letter === "z" && shiftKey) return "redo";
  const browserShortcut = (ctrlKey || metaKey) && letter !== "z" && letter !== "y";
  return browserShortcut ? undefined : KEYS[letter as keyof typeof KEYS];
}
