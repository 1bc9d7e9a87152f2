/** The design on a card's back: linked rings around a medallion. */

import type { CardMetrics } from "../card-metrics.ts";
import { type Pen, roundedBox } from "./glyphs.ts";
import type { Palette } from "./palette.ts";

export function drawBack(pen: Pen, { width, height, radius }: CardMetrics, palette: Palette): void {
  const border = Math.max(2, width * 0.055);
  const ring = width / (width < 60 ? 6 : 9);
  const circle = (x: number, y: number, size: number): void => {
    pen.moveTo(width / 2 + x + size, height / 2 + y);
    pen.arc(width / 2 + x, height / 2 + y, size, 0, 2 * Math.PI);
  };
  roundedBox(pen, border, border, width - border * 2, height - border * 2, radius * 0.55);
  pen.fillStyle = palette.back;
  pen.fill();
  pen.clip();
  pen.strokeStyle = palette.gilt;
  pen.lineWidth = Math.max(0.5, width / 130);
  pen.globalAlpha = 0.55;
  pen.beginPath();
  for (let row = -7; row <= 7; row++) {
    for (let file = -4 - Math.abs(row % 2); file <= 5; file += 2) circle(file * ring, row * ring, ring);
  }
  pen.stroke();
  pen.globalAlpha = 1;
  pen.lineWidth *= 1.6;
  pen.beginPath();
  circle(0, 0, width * 0.3);
  pen.fill();
  pen.stroke();
}
