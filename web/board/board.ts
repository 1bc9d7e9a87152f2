/** The table of cards. It is shown views and reports gestures, and never sees the engine or storage. */

import type { Shift, View } from "../engine/types.ts";
import type { Gestures } from "./gestures.ts";
import { Hand } from "./hand.ts";
import type { BoardHost, BoardOptions } from "./host.ts";
import { Keyboard } from "./keyboard.ts";
import type { Suggestion } from "./marks.ts";
import { PileElements } from "./pile-elements.ts";
import { followPointers } from "./pointer.ts";
import { Renderer } from "./renderer.ts";
import { Stage } from "./stage.ts";

export class Board {
  private readonly renderer: Renderer;
  readonly stage: Stage;
  private readonly hand: Hand;
  private readonly gestures: Gestures;
  private readonly keyboard: Keyboard;
  /** Number keys name columns, so the columns' numbers stay on once a key has been used. */
  private keysUsed = false;

  /** `piles` is an empty element that lies exactly over the canvas. */
  constructor(
    canvas: HTMLCanvasElement,
    piles: HTMLElement,
    view: View,
    host: BoardHost,
    options: BoardOptions,
  ) {
    const elements = new PileElements(piles, host);
    this.renderer = new Renderer(
      canvas,
      () => this.stage.nextFrame(),
      () => this.refit(),
    );
    this.stage = new Stage(this.renderer, view, options, (scene) => elements.update(scene));
    this.hand = new Hand(this.stage, host);
    this.gestures = followPointers(piles, this.hand);
    this.keyboard = new Keyboard(piles, this.hand, elements);
  }

  /** Shows another game. */
  open(view: View): void {
    this.gestures.cancel();
    this.keyboard.tableChanged();
    this.stage.open(view);
    this.remarkOnSqueeze();
  }

  /** Shows the same game after these cards have moved. */
  show(view: View, shifts: Shift[]): void {
    this.stage.show(view, shifts);
    this.gestures.tableChanged();
    this.keyboard.tableChanged();
    this.remarkOnSqueeze();
  }

  /** Takes on the canvas's size, the style sheet's colours and any new options. */
  refit(options?: BoardOptions): void {
    this.stage.refit(options);
    this.renderer.redraw();
  }

  /** Shows the columns' numbers, for as long as words on the page refer to them. */
  numberColumns(numbered: boolean): void {
    this.stage.number(numbered || this.keysUsed);
  }

  /** Points a move out until the cards next change, or with none stops pointing. */
  suggest(suggestion?: Suggestion): void {
    if (suggestion) {
      this.stage.select();
      this.stage.spread();
      this.stage.light();
    }
    this.stage.suggest(suggestion);
  }

  /** Whether cards are held, spread or lit, which Escape ends. */
  get isInUse(): boolean {
    const { lift, selection, lit, scene } = this.stage;
    return Boolean(lift ?? selection ?? lit ?? scene.spread);
  }

  /** Returns whether the key meant something on the table. */
  press(event: KeyboardEvent): boolean {
    if (event.key === "Escape") this.gestures.cancel();
    const meant = this.keyboard.press(event);
    if (meant && event.key !== "Escape") {
      this.keysUsed = true;
      this.numberColumns(true);
    }
    return meant;
  }

  private remarkOnSqueeze(): void {
    if (this.stage.scene.piles.some(({ kind, crowded }) => kind === "column" && crowded))
      this.hand.host.remark({ code: "squeezed" });
  }
}
