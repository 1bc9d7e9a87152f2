/** The design on a card's back: a repeated motif around a medallion. */

import type { CardMetrics } from "../card-metrics.ts";
import { grown } from "../geometry.ts";
import { type Pen, roundedBox } from "./glyphs.ts";
import type { Palette } from "./palette.ts";

/** The stock's count is written in the medallion. */
export function medallionRadius(cardWidth: number): number {
  return cardWidth * (cardWidth < 50 ? 0.38 : 0.3);
}

export function drawBack(pen: Pen, { width, height, radius }: CardMetrics, palette: Palette): void {
  const border = Math.max(2, width * 0.055);
  const unit = width / (width < 60 ? 6 : 9);
  const motif = new Path2D(palette.motif.replaceAll('"', ""));
  const pattern = new Path2D();
  for (let row = -7; row <= 7; row++) {
    for (let file = -4 - Math.abs(row % 2); file <= 5; file += 2)
      pattern.addPath(motif, { a: unit, d: unit, e: width / 2 + file * unit, f: height / 2 + row * unit });
  }
  roundedBox(pen, grown({ x: 0, y: 0, width, height }, -border), radius * 0.55);
  pen.fillStyle = palette.back;
  pen.fill();
  pen.clip();
  pen.strokeStyle = palette.gilt;
  pen.lineWidth = Math.max(0.5, width / 130);
  pen.globalAlpha = 0.55;
  pen.stroke(pattern);
  pen.globalAlpha = 1;
  pen.lineWidth *= 1.6;
  pen.beginPath();
  pen.arc(width / 2, height / 2, medallionRadius(width), 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
}
