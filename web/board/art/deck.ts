/** Card pictures at one size, drawn on first use and then only copied. */

import type { CardMetrics } from "../card-metrics.ts";
import type { Index } from "../fan.ts";
import { drawBack } from "./back.ts";
import { drawFace } from "./face.ts";
import { type Pen, roundedBox } from "./glyphs.ts";
import { inkOf, type Palette } from "./palette.ts";

export class Deck {
  /** The room around each picture for its shadow, in device pixels. */
  readonly bleed: number;
  private readonly pictures = new Map<string, HTMLCanvasElement>();

  constructor(
    readonly card: CardMetrics,
    readonly scale: number,
    readonly palette: Palette,
  ) {
    this.bleed = Math.ceil((3 + card.width * 0.05) * scale);
  }

  /** The whole face, or only the index that a covering card leaves in sight. */
  face(face: string, index?: Index): HTMLCanvasElement {
    return this.onBlank(index ? face + index.side + index.glyph : face, (pen) => {
      pen.fillStyle = inkOf(this.palette, face.charAt(1));
      drawFace(pen, face, this.card, index);
    });
  }

  back(): HTMLCanvasElement {
    return this.onBlank("back", (pen) => drawBack(pen, this.card, this.palette));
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
      pen.globalAlpha = 0.45;
      this.outline(pen, this.palette.veil, 0);
    });
  }

  /** Safari counts a canvas against its memory limit until it is emptied. */
  release(): void {
    for (const picture of this.pictures.values()) picture.width = 0;
    this.pictures.clear();
  }

  private onBlank(key: string, draw: (pen: Pen) => void): HTMLCanvasElement {
    return this.picture(key, (pen) => {
      const blank = this.picture("blank", (blankPen) => {
        this.outline(blankPen, this.palette.paper, this.bleed * 0.6);
        blankPen.shadowColor = "transparent";
        blankPen.strokeStyle = this.palette.rim;
        blankPen.lineWidth = 0.75;
        blankPen.stroke();
      });
      pen.save();
      pen.resetTransform();
      pen.drawImage(blank, 0, 0);
      pen.restore();
      draw(pen);
    });
  }

  private outline(pen: Pen, colour: string, blur: number): void {
    pen.shadowColor = "#0006";
    pen.shadowBlur = blur;
    pen.fillStyle = colour;
    roundedBox(pen, 0, 0, this.card.width, this.card.height, this.card.radius);
    pen.fill();
  }

  private picture(key: string, draw: (pen: Pen) => void): HTMLCanvasElement {
    let canvas = this.pictures.get(key);
    if (!canvas) {
      canvas = document.createElement("canvas");
      canvas.width = Math.ceil(this.card.width * this.scale) + this.bleed * 2;
      canvas.height = Math.ceil(this.card.height * this.scale) + this.bleed * 2;
      const pen = canvas.getContext("2d");
      pen?.setTransform(this.scale, 0, 0, this.scale, this.bleed, this.bleed);
      if (pen) draw(pen);
      this.pictures.set(key, canvas);
    }
    return canvas;
  }
}
