/** Keys on the table. */

import { type Hand, STOCK } from "./hand.ts";
import { type PileElements, pileOf } from "./pile-elements.ts";
import { cardsOf, type Grab, pileIn } from "./scene.ts";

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
  press({ key, target, repeat }: KeyboardEvent): boolean {
    const { hand } = this;
    const focused = pileOf(target);
    const column = key.length === 1 ? COLUMN_KEYS.indexOf(key) + 1 : 0;
    const letter = key.toLowerCase();
    const { selection, scene } = hand.stage;
    // A key held a moment too long must not throw the stock away.
    if (repeat && scene.view.game.columns > 0 && (letter === "d" || (focused && /^( |Enter)$/.test(key))))
      return true;
    if (key === "Escape") {
      hand.stage.select();
      hand.gather();
      this.reading = undefined;
    } else if (letter === "d") hand.play(STOCK);
    else if (letter === "w") this.jumpTo("w");
    else if (column > 0) this.jumpTo(`t${column}`);
    else if (letter === "f") {
      const grab = selection ?? (focused && hand.topOf(focused));
      if (grab) hand.host.carry(grab, "f1");
    } else if (letter === "v") this.view(focused?.startsWith("t") ? focused : "w");
    else if (!focused) return key.startsWith("Arrow") && this.step("w", -1);
    else if (key === "Enter" && selection?.pile === focused) hand.play(selection);
    else if (key === "Enter") hand.tap(hand.topOf(focused));
    else if (key === " ") hand.pick(hand.topOf(focused));
    else if (key === "ArrowLeft" || key === "ArrowRight") this.step(focused, key === "ArrowLeft" ? -1 : 1);
    else if (key === "ArrowUp" || key === "ArrowDown") this.read(focused, key === "ArrowUp" ? 1 : -1);
    else return false;
    return true;
  }

  private jumpTo(pile: string): void {
    if (!pileIn(this.hand.stage.scene, pile)) return;
    this.hand.gather();
    this.elements.focus(pile);
    this.hand.pick(this.hand.topOf(pile));
  }

  private step(from: string, direction: number): boolean {
    const { piles } = this.hand.stage.scene;
    const next = piles.at((piles.findIndex(({ id }) => id === from) + direction) % piles.length);
    this.hand.gather();
    this.reading = undefined;
    if (next) this.elements.focus(next.id);
    return true;
  }

  /** Reads a pile a card at a time. As far as its cards form a run, they are picked up too. */
  private read(pile: string, direction: number): void {
    const { stage, host } = this.hand;
    const from = [this.reading, stage.selection].find((grab) => grab?.pile === pile)?.count ?? 0;
    const height = pileIn(stage.scene, pile)?.cards.length ?? 0;
    const grab = { pile, count: Math.max(0, Math.min(height, from + direction)) };
    const lifted = this.hand.canLift(grab);
    const [card] = cardsOf(stage.scene, grab);
    this.reading = grab;
    if (lifted || grab.count === 0) stage.select(lifted ? grab : undefined);
    if (card) host.remark({ code: "reading", face: card.face, place: grab.count, height, lifted });
  }

  private view(pile: string): void {
    const { hand } = this;
    if (hand.stage.scene.spread) hand.gather();
    else if (hand.topOf(pile).count > 0) hand.spread(pile);
  }
}
