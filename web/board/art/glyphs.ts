/** Ranks and suits as paths. Fonts differ between devices, and suit characters can turn into emoji. */

import type { Rect } from "../geometry.ts";

export type Pen = CanvasRenderingContext2D;

const circle = (x: number, y: number, across: number, down: number): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 1 ${across * 2} 0a${across} ${down} 0 1 1 ${-across * 2} 0Z`;

/** Each fills a box of 100 by 100. */
export const SUITS: Record<string, string> = {
  C: `${circle(50, 23, 23, 23)}${circle(23, 60, 23, 23)}${circle(77, 60, 23, 23)}M42 40H58L56 62C55 82 59 93 67 100H33C41 93 45 82 44 62Z`,
  D: "M50 0Q68 28 91 50Q68 72 50 100Q32 72 9 50Q32 28 50 0Z",
  H: "M50 98C38 77 2 58 2 30C2 14 14 3 27 3C38 3 46 10 50 21C54 10 62 3 73 3C86 3 98 14 98 30C98 58 62 77 50 98Z",
  S: "M50 0C62 22 95 38 95 61C95 74 86 82 75 82C66 82 58 77 54 70C55 84 59 93 67 100H33C41 93 45 84 46 70C42 77 34 82 25 82C14 82 5 74 5 61C5 38 38 22 50 0Z",
};

/** Centre lines 100 tall, and 60 wide except for the ten. */
const RANKS: Record<string, string> = {
  A: "M-3 100L30 0L63 100M9 71H51",
  2: "M4 25C4-8 56-8 56 26C56 54 6 66 3 100H58",
  3: "M6 0H54L25 40C68 35 68 100 29 100C16 100 6 94 2 83",
  4: "M45 100V0L-2 72H63",
  5: "M53 0H11L6 46C26 28 58 38 58 68C58 106 12 109 3 84",
  6: `M42 0C18 14 2 42 2 70${circle(30, 70, 28, 30)}`,
  7: "M2 0H58C40 30 26 62 21 100",
  8: `${circle(30, 22, 23, 22)}${circle(30, 72, 28, 28)}`,
  9: `M18 100C42 86 58 58 58 30${circle(30, 30, 28, 30)}`,
  T: `M-14 13L-1 0V100${circle(52, 50, 23, 50)}`,
  J: "M26 0H52V70C52 110 4 110 4 74",
  Q: `${circle(30, 48, 33, 48)}M33 68L66 104`,
  K: "M4 0V100M58 0L4 62M24 42L60 100",
};

const STROKE = 19;
const paths = new Map<string, Path2D>();

function path(outline = ""): Path2D {
  const made = paths.get(outline) ?? new Path2D(outline);
  paths.set(outline, made);
  return made;
}

/** Fills a suit, centred on a point. A negative size turns it upside down. */
export function drawSuit(pen: Pen, suit: string, x: number, y: number, size: number): void {
  pen.save();
  pen.translate(x - size / 2, y - size / 2);
  pen.scale(size / 100, size / 100);
  pen.fill(path(SUITS[suit]));
  pen.restore();
}

/** Draws a rank in the fill colour, centred on a point and condensed if it is wider than its `room`. */
export function drawRank(pen: Pen, rank: string, x: number, y: number, height: number, room: number): void {
  const down = height / (100 + STROKE);
  const across = Math.min(down, room / ((rank === "T" ? 89 : 66) + STROKE));
  pen.save();
  pen.translate(x - 30 * across, y - 50 * down);
  pen.scale(across, down);
  pen.strokeStyle = pen.fillStyle;
  pen.lineWidth = STROKE;
  pen.lineCap = pen.lineJoin = "round";
  pen.stroke(path(RANKS[rank]));
  pen.restore();
}

export function roundedBox(pen: Pen, { x, y, width, height }: Rect, radius: number): void {
  pen.beginPath();
  pen.moveTo(x + radius, y);
  pen.arcTo(x + width, y, x + width, y + height, radius);
  pen.arcTo(x + width, y + height, x, y + height, radius);
  pen.arcTo(x, y + height, x, y, radius);
  pen.arcTo(x, y, x + width, y, radius);
  pen.closePath();
}
