/** The design on a card's face. */

import { type CardMetrics, hasPips } from "../card-metrics.ts";
import type { Index, Side } from "../fan.ts";
import type { Rect } from "../geometry.ts";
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

/**
 * Paints in the current fill colour, on a blank card whose corner is at the origin. A covered card
 * gets its `index` alone, so that no sliver of a pip shows beside it.
 */
export function drawFace(pen: Pen, face: string, card: CardMetrics, index?: Index): void {
  const { width, height, design, glyph, strip, edge } = card;
  if (index?.side === "top") drawTopIndex(pen, face, card, index.glyph);
  else if (index) drawEdgeIndex(pen, face, card, index.side);
  else if (design === "classic") {
    const [x, y] = [edge.width * 1.08, height * 0.09];
    drawBody(pen, face, card, { x, y, width: width - x * 2, height: height - y * 2 });
    drawEdgeIndex(pen, face, card, "left");
    pen.transform(-1, 0, 0, -1, width, height);
    drawEdgeIndex(pen, face, card, "left");
  } else {
    drawTopIndex(pen, face, card, glyph);
    const x = width * 0.12;
    drawBody(pen, face, card, { x, y: strip, width: width - x * 2, height: height - strip - width * 0.09 });
  }
}

function drawTopIndex(pen: Pen, [rank = "", suit = ""]: string, card: CardMetrics, glyph: number): void {
  const { width, design } = card;
  const margin = width * 0.06;
  const suitSize = Math.min(glyph * 0.8, width * 0.35);
  const room = Math.min(glyph, width - suitSize - margin * 2.7);
  const line = glyph * 0.67;
  drawRank(pen, rank, margin + room / 2, line, glyph, room);
  const suitStart = hasPips(design) ? room + margin * 1.4 : width - margin - suitSize;
  drawSuit(pen, suit, suitStart + suitSize / 2, line, suitSize);
}

function drawEdgeIndex(pen: Pen, [rank = "", suit = ""]: string, card: CardMetrics, side: Side): void {
  const { width, edge } = card;
  const x = side === "left" ? edge.width * 0.54 : width - edge.width * 0.54;
  const room = edge.width * 0.76;
  drawRank(pen, rank, x, edge.glyph * 0.72, edge.glyph, room);
  drawSuit(pen, suit, x, edge.glyph * 1.7, Math.min(room, edge.glyph * 0.7));
}

function drawBody(pen: Pen, face: string, { design, width }: CardMetrics, box: Rect): void {
  const [rank, suit] = [face.charAt(0), face.charAt(1)];
  const figure = design !== "plain" && courtImage(face);
  const pips = hasPips(design) && PIPS[rank];
  if (figure) drawFigure(pen, figure, box, design === "small");
  else if (pips) drawPips(pen, suit, pips, box);
  else drawSuit(pen, suit, width / 2, box.y + box.height / 2, Math.min(width * 0.5, box.height * 0.8));
}

function drawPips(pen: Pen, suit: string, [sides, middle]: [number[], number[]], box: Rect): void {
  const { x, y, width, height } = box;
  // A few pips can be bolder than many.
  const size = Math.min(width * (sides.length ? 0.32 : 0.42), height / (sides.length > 3 ? 4.8 : 3.9));
  const pip = (across: number, level: number): void => {
    const down = y + size / 2 + level * (height - size);
    drawSuit(pen, suit, x + size / 2 + across * (width - size), down, level > 0.5 ? -size : size);
  };
  for (const level of sides) {
    pip(0, level);
    pip(1, level);
  }
  for (const level of middle) pip(0.5, level);
}

function drawFigure(pen: Pen, figure: HTMLImageElement, box: Rect, headOnly: boolean): void {
  const { x, y, width, height } = box;
  pen.save();
  roundedBox(pen, box, width * 0.04);
  pen.strokeStyle = pen.fillStyle;
  pen.clip();
  // Enlarged about the middle of its top edge, which is where the head is.
  if (headOnly) pen.drawImage(figure, x - width * 0.25, y, width * 1.5, width * 2.37);
  else pen.drawImage(figure, x, y, width, height);
  pen.lineWidth = headOnly ? 1 : 1.5;
  pen.stroke();
  pen.restore();
}
