import type { Size } from "./geometry.ts";

/**
 * How faces are drawn.
 * - `plain`: an index along the top over one suit, for large print.
 * - `small`: the same, but with the head of a court figure in place of its suit.
 * - `pictured`: that index over pips or a figure.
 * - `classic`: an index in two corners, for games in which no card is fanned downwards.
 */
export type Design = "plain" | "small" | "pictured" | "classic";

/** A card's size, and how much of it must show for its index (rank and suit) to be read. */
export interface CardMetrics extends Size {
  design: Design;
  /** The height of the rank. */
  glyph: number;
  /** The height of the strip along the top that holds rank and suit side by side. */
  strip: number;
  /** The least strip that can still be read, with the rank at its smallest. */
  tightStrip: number;
  /** The width and height of an index with the suit under the rank, and the height of that rank. */
  edge: Size & { glyph: number };
  radius: number;
}

/** What decides a card's design, besides its size. */
export interface Print {
  large: boolean;
  /** Whether any are fanned down columns. */
  columns: boolean;
}

/** The least height of a strip, as a multiple of the height of the rank that it shows. */
const STRIP_PER_GLYPH = 1.24;
/** Ranks shrink with their strips, by steps so that few pictures are drawn. */
const SHRINKS = [1, 0.88, 0.77, 0.66];

export function cardMetrics(exactWidth: number, aspect: number, { large, columns }: Print): CardMetrics {
  const width = Math.max(12, Math.floor(exactWidth));
  const height = Math.floor(width * aspect);
  const design = large ? "plain" : width < 68 ? "small" : columns ? "pictured" : "classic";
  // On small cards the index is nearly all there is; on large ones it makes room for the pips.
  const glyph = large
    ? Math.min(width * 0.72, 15 + width * 0.33, height * 0.45)
    : Math.min(width * 0.56, Math.max(19 + width * 0.065, width * 0.17));
  const edgeGlyph = design === "classic" ? width * 0.16 : Math.min(glyph * 0.85, height * 0.4, 34);
  return {
    width,
    height,
    design,
    glyph,
    strip: glyph * 1.4,
    tightStrip: glyph * Math.min(...SHRINKS) * STRIP_PER_GLYPH,
    edge: { width: edgeGlyph * (hasPips(design) ? 1.25 : 1), height: edgeGlyph * 2.15, glyph: edgeGlyph },
    radius: 2 + width * 0.05,
  };
}

export function hasPips(design: Design): boolean {
  return design === "pictured" || design === "classic";
}

/** The height of the largest rank that a strip shows whole, or else of the smallest. */
export function glyphFor({ glyph }: CardMetrics, strip: number): number {
  const fitting = SHRINKS.find((shrink) => glyph * shrink * STRIP_PER_GLYPH <= strip);
  return glyph * (fitting ?? Math.min(...SHRINKS));
}
