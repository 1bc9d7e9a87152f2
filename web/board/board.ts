/** The table of cards. It is shown views and reports gestures, and never sees the engine or storage. */

import type { Shift, View } from "#wasm/table";
import { Hand, type HandOptions } from "./hand.ts";
import type { BoardHost } from "./host.ts";
import { Keyboard } from "./keyboard.ts";
import type { Suggestion } from "./marks.ts";
import { PileElements } from "./pile-elements.ts";
import { Pointer } from "./pointer.ts";
import { Stage } from "./stage.ts";

export interface BoardOptions extends HandOptions {
  leftHanded: boolean;
}

export class Board {
  private readonly stage: Stage;
  private readonly hand: Hand;
  private readonly pointer: Pointer;
  private readonly keyboard: Keyboard;

  /** `piles` is an empty element that lies exactly over the canvas. */
  constructor(
    canvas: HTMLCanvasElement,
    piles: HTMLElement,
    view: View,
    host: BoardHost,
    options: BoardOptions,
  ) {
    const elements = new PileElements(piles, host);
    this.stage = new Stage(canvas, view, options.leftHanded, (scene) => elements.update(scene));
    this.hand = new Hand(this.stage, host, options);
    this.pointer = new Pointer(piles, this.hand);
    this.keyboard = new Keyboard(piles, this.hand, elements);
  }

  /** Shows another game. */
  open(view: View): void {
    this.pointer.cancel();
    this.keyboard.tableChanged();
    this.stage.open(view);
  }

  /** Shows the same game after these cards have moved. */
  show(view: View, shifts: Shift[]): void {
    this.stage.show(view, shifts);
    this.pointer.tableChanged();
    this.keyboard.tableChanged();
  }

  /** Takes on new options, and the style sheet's current colours. */
  configure(options: BoardOptions): void {
    this.hand.options = options;
    this.stage.restyle(options.leftHanded);
  }

  /** Points a move out until the cards next change, or with none stops pointing. */
  suggest(suggestion?: Suggestion): void {
    if (suggestion) {
      this.stage.select();
      this.stage.spread();
    }
    this.stage.suggest(suggestion);
  }

  celebrate(): void {
    this.stage.celebrate();
  }

  /** Returns whether the key meant something on the table. */
  press(event: KeyboardEvent): boolean {
    if (event.key === "Escape") this.pointer.cancel();
    return this.keyboard.press(event);
  }
}
