/** The design on a card's face. */

import type { CardMetrics } from "../card-metrics.ts";
import type { IndexSide } from "../fan.ts";
import { courtImage } from "./courts.ts";
import { drawRank, drawSuit, type Pen, roundedBox } from "./glyphs.ts";

/** The heights of the pips in the two side files and in the middle file, from 0 to 1. */
const PIPS: Record<string, [sides: number[], middle: number[]]> = {
  2: [[], [0, 1]],
  3: [[], [0, 0.5, 1]],
  4: [[0, 1], []],
  5: [[0, 1], [0.5]],
  6: [[0, 0.5, 1], []],
  7: [[0, 0.5, 1], [0.25]],
  8: [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  9: [[0, 1 / 3, 2 / 3, 1], [0.5]],
  T: [
    [0, 1 / 3, 2 / 3, 1],
    [1 / 6, 5 / 6],
  ],
};

/** Paints in the current fill colour, on a blank card whose corner is at the origin. */
export function drawFace(pen: Pen, face: string, index: IndexSide, card: CardMetrics): void {
  const [rank, suit] = [face.charAt(0), face.charAt(1)];
  const { width, height, large, glyph, strip, edge } = card;
  const line = glyph * 0.7;
  if (index !== "top") {
    const x = index === "left" ? edge.width * 0.53 : width - edge.width * 0.53;
    drawRank(pen, rank, x, line, glyph);
    drawSuit(pen, suit, x, line + glyph * 1.12, glyph * 0.9);
    return;
  }
  const inset = glyph * (large ? 0.74 : 0.66);
  drawRank(pen, rank, inset, line, glyph);
  drawSuit(pen, suit, large ? inset + glyph * (rank === "T" ? 1.14 : 1.04) : width - inset, line, glyph);
  const figure = large && courtImage(face);
  const pips = large && PIPS[rank];
  if (figure) drawFigure(pen, figure, card);
  else if (pips) drawPips(pen, suit, pips, card);
  else {
    const size = Math.min(width * (large ? 0.5 : 0.62), (height - strip) * 0.72);
    const y = large ? (height + strip / 2) / 2 : Math.max((height + strip * 0.92) / 2, height - width * 0.54);
    drawSuit(pen, suit, width / 2, y, size);
  }
}

function drawPips(pen: Pen, suit: string, [sides, middle]: [number[], number[]], card: CardMetrics): void {
  const { width, height, strip } = card;
  const room = height - strip - width * 0.12;
  const size = Math.min(width * 0.21, room / 4.7);
  const pip = (x: number, level: number): void => {
    const y = strip + width * 0.03 + size / 2 + level * (room - size);
    drawSuit(pen, suit, width * x, y, level > 0.5 ? -size : size);
  };
  for (const level of sides) {
    pip(0.26, level);
    pip(0.74, level);
  }
  for (const level of middle) pip(0.5, level);
}

function drawFigure(pen: Pen, figure: HTMLImageElement, { width, height, strip }: CardMetrics): void {
  const box = [width * 0.11, strip + 1, width * 0.78, height - strip - width * 0.09] as const;
  pen.save();
  roundedBox(pen, ...box, width * 0.03);
  pen.strokeStyle = pen.fillStyle;
  pen.clip();
  pen.drawImage(figure, ...box);
  pen.lineWidth = 1.5;
  pen.stroke();
  pen.restore();
}
