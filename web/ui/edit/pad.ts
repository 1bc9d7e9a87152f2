/** A key for every card, which shows how many copies of it are left. Cards can be typed too, as in 7H. */

import "../../styles/pad.css";
import { SUITS as OUTLINES } from "../../board/art/glyphs.ts";
import { shortcutOf } from "../../board/keys.ts";
import { button, el, setAvailable } from "../parts/dom.ts";
import { svg } from "../parts/icon.ts";
import { t } from "../words/catalogue.ts";
import { cardName } from "../words/names.ts";

const FACES = [..."CDSH"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

export class Pad {
  readonly element: HTMLElement;
  private readonly keys: Map<string, HTMLElement>;
  private typedRank = "";

  /** `pick` is told of any card, even one of which none is left. */
  constructor(private readonly pick: (face: string) => void) {
    this.keys = new Map(FACES.map((face) => [face, cardKey(face, () => pick(face))]));
    this.element = el(
      "div",
      { class: "pad", role: "group", "aria-label": t("pad.name") },
      ...this.keys.values(),
    );
  }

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
  const picture = svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" });
  picture.append(svg("path", { d: OUTLINES[suit] ?? "" }));
  const key = button(t("stock.rank", { rank }), press, {
    class: "card-key",
    "data-face": face,
    "aria-label": cardName(face),
  });
  key.append(picture);
  return key;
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
