/** The table's art for use away from the table. Nothing in the first deal needs it. */

import { Deck } from "./art/deck.ts";
import { drawSuit } from "./art/glyphs.ts";
import { inkOf, readPalette } from "./art/palette.ts";
import { cardMetrics } from "./card-metrics.ts";

const SAMPLE_WIDTH = 54;
const SUIT_PIXELS = 64;

/** Cards of this width, in the page's present colours. */
export function sampleDeck(width: number, largePrint = false): Deck {
  const card = cardMetrics(width, 1.4, { large: largePrint, columns: true });
  return new Deck(card, devicePixelRatio, readPalette(document.documentElement));
}

/** A back and then these faces. */
export function sampleCards(faces: string[], largePrint: boolean): HTMLCanvasElement[] {
  const deck = sampleDeck(SAMPLE_WIDTH, largePrint);
  const pictures = [deck.back(), ...faces.map((face) => deck.face(face))];
  for (const picture of pictures) picture.style.width = `${picture.width / deck.scale}px`;
  return pictures;
}

/** A square picture of a suit in its ink, for the style sheet to size. */
export function suitPicture(suit: string): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: SUIT_PIXELS, height: SUIT_PIXELS });
  const pen = canvas.getContext("2d");
  if (pen) {
    pen.fillStyle = inkOf(readPalette(document.documentElement), suit);
    drawSuit(pen, suit, SUIT_PIXELS / 2, SUIT_PIXELS / 2, SUIT_PIXELS);
  }
  return canvas;
}
