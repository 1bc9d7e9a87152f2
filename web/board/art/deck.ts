/** Card pictures at one size, drawn on first use and then only copied. */

import type { CardMetrics } from "../card-metrics.ts";
import type { Index } from "../fan.ts";
import type { Size } from "../geometry.ts";
import { drawBack } from "./back.ts";
import { drawFace } from "./face.ts";
import { type Pen, roundedBox } from "./glyphs.ts";
import type { Palette } from "./palette.ts";
import { empty, Pictures } from "./pictures.ts";

/** How strongly the cards that are not lit are dimmed. */
export const SHADE = 0.45;

export class Deck {
  /** The room around each picture for its shadow, in device pixels. */
  readonly bleed: number;
  /** The size of each picture, in device pixels. */
  readonly size: Size;
  private blank: HTMLCanvasElement | undefined;

  constructor(
    readonly card: CardMetrics,
    readonly scale: number,
    readonly palette: Palette,
    private readonly pictures = new Pictures(),
  ) {
    this.bleed = Math.ceil((3 + card.width * 0.05) * scale);
    const pixels = (length: number): number => Math.ceil(length * scale) + this.bleed * 2;
    this.size = { width: pixels(card.width), height: pixels(card.height) };
  }

  /** The whole face, or only the index that a covering card leaves in sight. */
  face(face: string, index?: Index): HTMLCanvasElement {
    const draw = (pen: Pen): void => {
      this.layBlank(pen);
      pen.fillStyle = this.palette[face.charAt(1) as keyof Palette];
      drawFace(pen, face, this.card, index);
    };
    return this.pictures.get(
      face + (index?.side ?? ""),
      String(index?.glyph ?? ""),
      (canvas) => this.drawOn(canvas, draw),
      () => this.blankCard(),
    );
  }

  back(): HTMLCanvasElement {
    return this.picture("back", (pen) => {
      this.layBlank(pen);
      drawBack(pen, this.card, this.palette);
    });
  }

  /** The shadow of a card in the air. */
  shadow(): HTMLCanvasElement {
    return this.picture("shadow", (pen) => {
      pen.globalAlpha = 0.3;
      this.outline(pen, "#000", this.bleed);
    });
  }

  /** Laid on a card to dim it. */
  shade(): HTMLCanvasElement {
    return this.picture("shade", (pen) => {
      pen.globalAlpha = SHADE;
      this.outline(pen, this.palette.veil, 0);
    });
  }

  /** Leaves its pictures to stand in for those of the next deck. */
  retire(): void {
    empty(this.blank);
    this.pictures.outdate();
  }

  release(): void {
    empty(this.blank);
    this.pictures.release();
  }

  private blankCard(): HTMLCanvasElement {
    this.blank ??= this.drawOn(document.createElement("canvas"), (blankPen) => {
      this.outline(blankPen, this.palette.paper, this.bleed * 0.6);
      blankPen.shadowColor = "transparent";
      blankPen.strokeStyle = this.palette.rim;
      blankPen.lineWidth = 0.75;
      blankPen.stroke();
    });
    return this.blank;
  }

  private layBlank(pen: Pen): void {
    pen.save();
    pen.resetTransform();
    pen.drawImage(this.blankCard(), 0, 0);
    pen.restore();
  }

  private outline(pen: Pen, colour: string, blur: number): void {
    pen.shadowColor = "#0006";
    pen.shadowBlur = blur;
    pen.fillStyle = colour;
    roundedBox(pen, { x: 0, y: 0, ...this.card }, this.card.radius);
    pen.fill();
  }

  private picture(subject: string, draw: (pen: Pen) => void): HTMLCanvasElement {
    return this.pictures.get(subject, "", (canvas) => this.drawOn(canvas, draw));
  }

  private drawOn(canvas: HTMLCanvasElement, draw: (pen: Pen) => void): HTMLCanvasElement {
    const pen = Object.assign(canvas, this.size).getContext("2d");
    pen?.setTransform(this.scale, 0, 0, this.scale, this.bleed, this.bleed);
    if (pen) draw(pen);
    return canvas;
  }
}
