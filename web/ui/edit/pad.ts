/** A key for every card, which shows how many copies of it are left. Cards can be typed too, as in 7H. */

import "../../styles/pad.css";
import { shortcutOf } from "../../board/keyboard.ts";
import { button, el, setAvailable } from "../parts/dom.ts";
import { suitPicture } from "../parts/icons.ts";
import { t } from "../words/catalogue.ts";
import { cardName } from "../words/names.ts";

const FACES = [..."CDSH"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

export class Pad {
  private readonly keys = new Map(FACES.map((face) => [face, cardKey(face, () => this.pick(face))]));
  readonly element = el(
    "div",
    { class: "pad", role: "group", "aria-label": t("pad.name") },
    ...this.keys.values(),
  );
  private typedRank = "";

  /** `pick` is told of any card, even one of which none is left. */
  constructor(private readonly pick: (face: string) => void) {}

  show(left: string[]): void {
    for (const [face, key] of this.keys) {
      const count = left.filter((other) => other === face).length;
      key.dataset.left = String(count);
      key.setAttribute("aria-label", t("pad.key", { card: cardName(face), count }));
      setAvailable(key, count > 0);
    }
  }

  /** Returns whether the key is a rank, or the suit after one. */
  type(event: KeyboardEvent): boolean {
    const key = shortcutOf(event).toUpperCase();
    const [rank, face] = [{ 0: "T", 1: "A" }[key] ?? key, this.typedRank + key];
    this.typedRank = this.keys.has(`${rank}C`) ? rank : "";
    if (this.keys.has(face)) this.pick(face);
    return this.keys.has(face) || this.typedRank !== "";
  }
}

export function cardKey(face: string, press: () => void): HTMLButtonElement {
  const [rank, suit] = [face.charAt(0), face.charAt(1)];
  const label = [t("stock.rank", { rank }), suitPicture(suit, { "aria-hidden": "true" })];
  return button(label, press, { class: "card-key", "data-face": face, "aria-label": cardName(face) });
}

/** Takes plain keys before the page's shortcuts do, if `press` returns true. Returns a function that stops it. */
export function takeKeys(press: (event: KeyboardEvent) => boolean): () => void {
  const listener = (event: KeyboardEvent): void => {
    const isElsewhere = event.target instanceof HTMLSelectElement || document.querySelector("dialog[open]");
    if (event.altKey || event.ctrlKey || event.metaKey || isElsewhere || !press(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("keydown", listener, { capture: true });
  return () => removeEventListener("keydown", listener, { capture: true });
}
