import { el } from "../dom.ts";
import { openDialog } from "./dialog.ts";

const SHORTCUTS: [keys: string, meaning: string][] = [
  ["← →", "Go from pile to pile"],
  ["Enter", "Tap the pile: draw, or play its card to the best place"],
  ["Space", "Pick up the top card, or put down what you hold"],
  ["↑ ↓", "Read the pile a card at a time, picking up as much as forms a run"],
  ["1 … 9 0 - =", "Pick up from, or put down on, columns 1 to 12"],
  ["W", "Pick up from the waste"],
  ["F", "Play to a foundation"],
  ["D", "Draw"],
  ["V", "Spread the column, or else the waste"],
  ["Esc", "Put the cards back"],
  ["U Ctrl+Z", "Undo"],
  ["Y Ctrl+Shift+Z", "Redo"],
  ["H", "Hint"],
  ["C", "Coach"],
  ["N", "New deal"],
  ["M", "Menu"],
  ["?", "This list"],
];

export function openKeys(): void {
  const rows = SHORTCUTS.flatMap(([keys, meaning]) => [
    el("dt", {}, ...keys.split(" ").map((key) => (key === "…" ? key : el("kbd", {}, key)))),
    el("dd", {}, meaning),
  ]);
  openDialog("Keyboard", el("dl", { class: "keys" }, ...rows));
}
