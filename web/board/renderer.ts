/** Puts a stage on a canvas. It draws a frame when something changes, and none while idle. */

import { loadCourts } from "./art/courts.ts";
import { Deck } from "./art/deck.ts";
import { readPalette } from "./art/palette.ts";
import { Pictures } from "./art/pictures.ts";
import type { Frame } from "./frame.ts";
import type { Size } from "./geometry.ts";
import { Painter } from "./painter.ts";
import { changedPart } from "./repaint.ts";
import type { Screen } from "./stage.ts";
import { Surface } from "./surface.ts";

export class Renderer implements Screen {
  private readonly surface: Surface;
  private readonly reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  private readonly pictures = new Pictures();
  private deck: Deck | undefined;
  /** What the canvas holds, if it was painted with the deck's own pictures. */
  private painted: Frame | undefined;
  private courtsAsked = false;
  private request = 0;

  /** `onReset` is called whenever the canvas has changed size or lost its picture. */
  constructor(
    canvas: HTMLCanvasElement,
    private readonly nextFrame: () => Frame,
    onReset: () => void,
  ) {
    canvas.addEventListener("contextrestored", () => this.dropDeck());
    this.surface = new Surface(canvas, onReset);
  }

  get still(): boolean {
    return this.reducedMotion.matches;
  }

  measure(): Size {
    if (this.surface.fitEarly()) this.invalidate();
    return this.surface.size;
  }

  invalidate(): void {
    this.request ||= requestAnimationFrame(() => {
      this.request = 0;
      this.draw();
    });
  }

  /** Draws at once, in the current colours: a resized canvas is blank, so waiting would flicker. */
  redraw(): void {
    if (differ(this.deck?.palette, readPalette(this.surface.canvas))) this.dropDeck();
    this.draw();
  }

  private dropDeck(): void {
    this.deck?.retire();
    this.deck = this.painted = undefined;
    this.invalidate();
  }

  private draw(): void {
    const { canvas, pen, scale } = this.surface;
    if (!pen) return;
    const frame = this.nextFrame();
    const { card } = frame.scene.layout;
    // Drawing the pictures is slow, and a panel that opens often leaves the cards their size.
    const isNewScene = frame.scene !== this.painted?.scene;
    if (isNewScene && this.deck && (scale !== this.deck.scale || differ(card, this.deck.card)))
      this.dropDeck();
    this.deck ??= new Deck(card, scale, readPalette(canvas), this.pictures);
    const painter = new Painter(pen, this.deck, this.painted && changedPart(this.painted, frame));
    const unfinished = this.pictures.frame(() => painter.paint(frame));
    this.painted = unfinished ? undefined : frame;
    if (frame.moving || unfinished) this.invalidate();
    if (!this.courtsAsked && card.design !== "plain") {
      this.courtsAsked = true;
      loadCourts(() => this.dropDeck());
    }
  }
}

function differ(a: object | undefined, b: object): boolean {
  return JSON.stringify(a) !== JSON.stringify(b);
}
