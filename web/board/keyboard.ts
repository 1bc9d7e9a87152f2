/** Keys on the table. */

import { cardName } from "../words.ts";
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
    // A screen reader presses a button with a bare click, and no pointer or key events.
    container.addEventListener("click", ({ target, detail }) => {
      const pile = pileOf(target);
      if (pile && detail === 0) hand.tap(this.grabAt(pile));
    });
    // Firefox clicks a button when Space comes up, even though the key was handled on the way down.
    container.addEventListener("keyup", (event) => {
      if (event.key === " ") event.preventDefault();
    });
  }

  tableChanged(): void {
    this.reading = undefined;
  }

  /** Returns whether the key meant something here. */
  press({ key, target }: KeyboardEvent): boolean {
    const { hand } = this;
    const focused = pileOf(target);
    const column = key.length === 1 ? COLUMN_KEYS.indexOf(key) + 1 : 0;
    const letter = key.toLowerCase();
    if (key === "Escape") {
      hand.stage.select();
      hand.stage.spread();
      this.reading = undefined;
    } else if (letter === "d") hand.play(STOCK);
    else if (letter === "w") this.jumpTo("w");
    else if (column > 0) this.jumpTo(`t${column}`);
    else if (letter === "f") {
      const grab = hand.stage.selection ?? (focused && this.grabAt(focused));
      if (grab) hand.host.carry(grab, "f1");
    } else if (letter === "v") this.view(focused?.startsWith("t") ? focused : "w");
    else if (!focused) return key.startsWith("Arrow") && this.step("w", -1);
    else if (key === "Enter") hand.tap(this.grabAt(focused));
    else if (key === " ") hand.pick(this.grabAt(focused));
    else if (key === "ArrowLeft" || key === "ArrowRight") this.step(focused, key === "ArrowLeft" ? -1 : 1);
    else if (key === "ArrowUp" || key === "ArrowDown") this.read(focused, key === "ArrowUp" ? 1 : -1);
    else return false;
    return true;
  }

  private grabAt(pile: string): Grab {
    return { pile, count: Math.min(1, pileIn(this.hand.stage.scene, pile)?.cards.length ?? 0) };
  }

  private jumpTo(pile: string): void {
    if (!pileIn(this.hand.stage.scene, pile)) return;
    this.hand.stage.spread();
    this.elements.focus(pile);
    this.hand.pick(this.grabAt(pile));
  }

  private step(from: string, direction: number): boolean {
    const { piles } = this.hand.stage.scene;
    const next = piles.at((piles.findIndex(({ id }) => id === from) + direction) % piles.length);
    this.hand.stage.spread();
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
    if (card)
      host.announce(`${cardName(card.face)}, ${grab.count} of ${height}${lifted ? ", picked up" : ""}.`);
  }

  private view(pile: string): void {
    const { stage } = this.hand;
    const hasCards = this.grabAt(pile).count > 0;
    stage.spread(stage.scene.spread || !hasCards ? undefined : pile);
  }
}
