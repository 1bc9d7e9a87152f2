/** The table's art for use away from the table. Nothing in the first deal needs it. */

import { Deck } from "./art/deck.ts";
import { readPalette } from "./art/palette.ts";
import { cardMetrics } from "./card-metrics.ts";

const SAMPLE_WIDTH = 54;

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
