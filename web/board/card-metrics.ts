import type { Size } from "./geometry.ts";

/** A card's size, and how much of it must show for its index (rank and suit) to be read. */
export interface CardMetrics extends Size {
  /** Whether it has room for pips and figures. */
  large: boolean;
  /** The height of the rank. */
  glyph: number;
  /** The height of the strip along the top that holds rank and suit side by side. */
  strip: number;
  /** The least of that strip that can still be read. */
  tightStrip: number;
  /** The width and height of an index with the suit under the rank. */
  edge: Size;
  radius: number;
}

export function cardMetrics(exactWidth: number, aspect: number): CardMetrics {
  const width = Math.max(12, Math.floor(exactWidth));
  // On small cards the index is nearly all there is; on large ones it makes room for the pips.
  const glyph = Math.min(width * 0.36, Math.max(12 + width * 0.085, width * 0.17));
  return {
    width,
    height: Math.floor(width * aspect),
    large: width >= 68,
    glyph,
    strip: glyph * 1.5,
    tightStrip: glyph * 1.24,
    edge: { width: glyph * 1.24, height: glyph * 2.5 },
    radius: 2 + width * 0.05,
  };
}
