/** Keys on the table. */

import type { Grab, PileId } from "../engine/types.ts";
import { type Hand, STOCK } from "./hand.ts";
import { type PileElements, pileOf } from "./pile-elements.ts";
import { cardsOf, pileIn } from "./scene.ts";

/** The keys for columns 1 to 12, as they lie along the top of a keyboard. */
const COLUMN_KEYS = "1234567890-=";

export class Keyboard {
  /** How far down the focused pile the player has read. */
  private reading: Grab | undefined;

  constructor(
    container: HTMLElement,
    private readonly hand: Hand,
    private readonly elements: PileElements,
  ) {
    // Firefox clicks a button when Space comes up, even though the key was handled on the way down.
    container.addEventListener("keyup", (event) => {
      if (event.key === " ") event.preventDefault();
    });
  }

  tableChanged(): void {
    this.reading = undefined;
  }

  /** Returns whether the key meant something here. */
  press(event: KeyboardEvent): boolean {
    const { hand } = this;
    const key = shortcutOf(event);
    const focused = pileOf(event.target);
    const column = key.length === 1 ? COLUMN_KEYS.indexOf(key) + 1 : 0;
    const { selection, scene } = hand.stage;
    const inColumn = focused?.startsWith("t") ? focused : "w";
    // A key held a moment too long must not throw the stock away, nor play the card beneath.
    const acts = column > 0 || /^[dfw]$/.test(key) || (focused && /^( |enter)$/.test(key));
    if (event.repeat && acts && scene.view.game.columns > 0) return true;
    if (key === "escape") {
      hand.stage.select();
      hand.gather();
      this.reading = undefined;
    } else if (key === "d") hand.play(STOCK);
    else if (key === "w") this.jumpTo("w");
    else if (column > 0) this.jumpTo(`t${column}`);
    else if (key === "f") hand.host.carry(selection ?? hand.topOf(inColumn), "f1");
    else if (key === "v") this.view(inColumn);
    else if (!focused) return key.startsWith("arrow") && this.step("w", -1);
    else if (key === "enter" && selection?.pile === focused) hand.play(selection);
    else if (key === "enter") hand.tap(hand.topOf(focused));
    else if (key === " ") this.pick(focused);
    else if (key === "arrowleft" || key === "arrowright") this.step(focused, key === "arrowleft" ? -1 : 1);
    else if (key === "arrowup" || key === "arrowdown") this.read(focused, key === "arrowup" ? 1 : -1);
    else return false;
    return true;
  }

  /** Picks up a pile's top card, or puts down what is held: on its own pile, all of it goes back. */
  private pick(pile: PileId): void {
    const { hand } = this;
    const { selection } = hand.stage;
    this.reading = undefined;
    hand.gather();
    hand.pick(selection?.pile === pile ? selection : hand.topOf(pile));
  }

  private jumpTo(pile: PileId): void {
    if (!pileIn(this.hand.stage.scene, pile)) return;
    this.elements.focus(pile);
    this.pick(pile);
  }

  /** Moves the focus to the next pile. From the stock it skips the foundations, which are seldom wanted. */
  private step(from: PileId, direction: number): boolean {
    const { piles } = this.hand.stage.scene;
    const inPlay = piles.filter(({ kind }) => kind !== "foundation");
    const ring = from === "s" ? inPlay : [...inPlay, ...piles.filter(({ kind }) => kind === "foundation")];
    const next = ring.at((ring.findIndex(({ id }) => id === from) + direction) % ring.length);
    this.hand.gather();
    this.reading = undefined;
    if (next) this.elements.focus(next.id);
    return true;
  }

  /** Reads a pile a card at a time. As far as its cards form a run, they are picked up too. */
  private read(pile: PileId, direction: number): void {
    const { stage, host } = this.hand;
    const from = [this.reading, stage.selection].find((grab) => grab?.pile === pile)?.count ?? 0;
    const height = pileIn(stage.scene, pile)?.cards.length ?? 0;
    const grab = { pile, count: Math.max(0, Math.min(height, from + direction)) };
    const lifted = this.hand.canLift(grab);
    const [card] = cardsOf(stage.scene, grab);
    this.reading = grab;
    if (lifted || grab.count === 0) stage.select(lifted ? grab : undefined);
    if (stage.lit) this.hand.gather();
    if (grab.count > 1 && !lifted) this.hand.find(grab);
    if (card) host.remark({ code: "reading", card: card.face, place: grab.count, height, lifted });
  }

  private view(pile: PileId): void {
    const { hand } = this;
    if (hand.stage.scene.spread) hand.gather();
    else if (hand.topOf(pile).count > 0) hand.spread(pile);
  }
}

/**
 * The lower-case name of a shortcut's key, on any layout. A Latin letter is itself wherever it lies.
 * The number row, and the letters of other scripts, go by their place on an American keyboard.
 */
export function shortcutOf({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  if (/^[?؟]$/.test(key)) return "?";
  const byPlace = /^(?:Digit(\d)|Key(.))$/.exec(code);
  const latin = /^[a-z]$/i.test(key);
  const otherLetter = /^[^ -~]+$/.test(key) ? byPlace?.[2] : undefined;
  const numberRow = byPlace?.[1] ?? { Minus: "-", Equal: "=" }[code];
  return ((latin ? key : (numberRow ?? otherLetter)) ?? key).toLowerCase();
}
