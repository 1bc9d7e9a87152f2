/** Divides the table into an area for each pile. Of the cards it knows only how many there are. */

import { type CardMetrics, cardMetrics, type Print } from "./card-metrics.ts";
import { clamp, type Rect, type Size } from "./geometry.ts";

/** The way that a pile's buried cards show. A waste fans away from its top card, which stays put. */
export type Fan = "none" | "down" | "up" | "left" | "right";

export interface Area extends Rect {
  fan: Fan;
}

export interface Layout {
  size: Size;
  card: CardMetrics;
  areas: Map<string, Area>;
  /** The shaded patch that marks out the foundations. */
  tray: Rect;
}

export interface LayoutOptions {
  leftHanded: boolean;
  largePrint: boolean;
}

/** How many cards are in the waste, and in the longest column. */
export interface Lengths {
  waste: number;
  column: number;
}

/** A right-handed table, with the foundations and the columns each as one block. */
interface Arrangement {
  card: CardMetrics;
  stock: Rect;
  waste: Area;
  foundations: Rect;
  foundationsAcross: number;
  columns: Rect;
}

const ASPECT = 1.4;
const SHORT_TABLE = 460;
/** With piles beside the columns, cards any narrower than this are too small to read. */
const LEAST_WIDTH = 29;
/** An upright table is ready for piles this long, so that it seldom has to move cards to make room. */
const LONG_PILES: Lengths = { waste: 48, column: 14 };

export function layOut(
  size: Size,
  columns: number,
  foundations: number,
  { leftHanded, largePrint }: LayoutOptions,
  lengths = LONG_PILES,
): Layout {
  const arrangement = arrange(size, columns, { large: largePrint, columns: columns > 0 }, lengths);
  const { card } = arrangement;
  const sided = (rect: Rect): Rect => (leftHanded ? { ...rect, x: size.width - rect.x - rect.width } : rect);
  const wasteFan = leftHanded && arrangement.waste.fan === "left" ? "right" : arrangement.waste.fan;
  const areas = new Map<string, Area>([
    ["s", { ...sided(arrangement.stock), fan: "none" }],
    ["w", { ...sided(arrangement.waste), fan: wasteFan }],
  ]);
  const block = sided(arrangement.foundations);
  const across = arrangement.foundationsAcross;
  for (let index = 0; index < foundations; index++) {
    const x = block.x + spaced(index % across, across, block.width - card.width);
    const y = block.y + spaced(Math.floor(index / across), foundations / across, block.height - card.height);
    areas.set(`f${index + 1}`, { x, y, width: card.width, height: card.height, fan: "none" });
  }
  const tableau = sided(arrangement.columns);
  for (let index = 0; index < columns; index++) {
    const x = tableau.x + spaced(index, columns, tableau.width - card.width);
    areas.set(`t${index + 1}`, { ...tableau, x, width: card.width, fan: "down" });
  }
  return { size, card, areas, tray: block };
}

/** The height of the gap above the columns, where their numbers go. */
export function numberLane({ width }: CardMetrics): number {
  return Math.max(15, width * 0.2);
}

/** How many cards can be read in a sideways fan of this width. */
export function cardsInRow(width: number, card: CardMetrics): number {
  return 1 + Math.floor((width - card.width) / card.edge.width);
}

function spaced(index: number, count: number, span: number): number {
  return count > 1 ? (index * span) / (count - 1) : 0;
}

function rect(x: number, y: number, width: number, height: number): Rect {
  return { x, y, width, height };
}

function arrange(size: Size, columns: number, print: Print, lengths: Lengths): Arrangement {
  const upright = size.width < size.height * 1.1;
  if (columns === 0) return withoutColumns(size, upright, print);
  if (upright) return portrait(size, columns, print, lengths);
  if (size.height >= SHORT_TABLE) return wide(size, columns, print);
  const sideways = shortLandscape(size, columns, print);
  // A panel can leave a phone's table nearly square, which is no reason to shrink the cards.
  const squeezed = size.width < size.height * 1.45 && sideways.card.width < LEAST_WIDTH;
  return squeezed ? portrait(size, columns, print, lengths) : sideways;
}

/** Foundations on top, then the columns; the waste and stock lie under the thumb. */
function portrait({ width, height }: Size, columns: number, print: Print, lengths: Lengths): Arrangement {
  const gaps = width < 600 ? 0.05 : 0.11;
  const inner = width * 0.96;
  const cardWidth = Math.min(inner / (columns * (1 + gaps) - gaps), height / 7.4);
  // A narrow screen has height to spare, and a taller card is easier to hit.
  const card = cardMetrics(
    cardWidth,
    clamp(height / cardWidth / 8.5, ASPECT, width < 600 ? 1.9 : 1.55),
    print,
  );
  const pitch = Math.min((inner - card.width) / (columns - 1), card.width * 1.25);
  const span = pitch * (columns - 1) + card.width;
  const left = (width - span) / 2;
  const margin = card.width * 0.2;
  const top = card.height + margin * 1.5 + numberLane(card);
  const lastRow = height - margin - card.height;
  const wasteWidth = span - card.width - margin;
  // The waste takes more rows as far as the longest column can spare them.
  const extraRows = ({ waste, column }: Lengths): number => {
    const spare = lastRow - margin - top - card.height - (column - 1) * card.tightStrip * 1.3;
    const wanted = Math.ceil(waste / cardsInRow(wasteWidth, card)) - 1;
    return Math.min(wanted, Math.floor(spare / card.edge.height));
  };
  const upperRows = Math.max(0, extraRows(LONG_PILES), extraRows(lengths)) * card.edge.height;
  const foundationSpan = pitch * 7 + card.width;
  return {
    card,
    stock: rect(left + span - card.width, lastRow, card.width, card.height),
    waste: {
      ...rect(left, lastRow - upperRows, wasteWidth, card.height + upperRows),
      fan: "left",
    },
    foundations: rect((width - foundationSpan) / 2, margin, foundationSpan, card.height),
    foundationsAcross: 8,
    columns: rect(left, top, span, lastRow - upperRows - margin * 1.3 - top),
  };
}

/** A phone on its side: everything else stands beside the columns, which get the whole height. */
function shortLandscape({ width, height }: Size, columns: number, print: Print): Arrangement {
  const margin = 5;
  const tallest = (height - margin * 5) / 4;
  const cardWidth = Math.min((width - margin * 2) / ((columns + 3) * 1.05 + 0.3), tallest / 1.25);
  const card = cardMetrics(cardWidth, Math.min(ASPECT, tallest / cardWidth), print);
  const inner = height - margin * 2;
  const foundations = rect(margin, margin, card.width * 2.05, Math.min(inner, card.height * 4.3));
  const right = width - margin - card.width;
  const free = right - margin - foundations.width;
  const span = Math.min(free - card.width * 0.42, columns * card.width * 1.2);
  return {
    card,
    stock: rect(right, height - margin - card.height, card.width, card.height),
    waste: { ...rect(right, margin, card.width, inner - card.height - margin), fan: "up" },
    foundations,
    foundationsAcross: 2,
    columns: rect(
      margin + foundations.width + (free - span) / 2,
      numberLane(card),
      span,
      height - margin - numberLane(card),
    ),
  };
}

/** Foundations in pairs down one side, and the waste in a long row above the columns. */
function wide({ width, height }: Size, columns: number, print: Print): Arrangement {
  const card = cardMetrics(Math.min(width / ((columns + 2) * 1.11 + 0.7), height / 6.5), ASPECT, print);
  const margin = card.width * 0.2;
  const aside = card.width * 2.5;
  const span = Math.min(width - aside - margin * 2, columns * card.width * 1.24);
  const left = (width - span + aside) / 2;
  const rowPitch = card.height + margin;
  const top = margin + card.height + numberLane(card) + 4;
  return {
    card,
    stock: rect(left + span - card.width, margin, card.width, card.height),
    waste: {
      ...rect(left, margin, span - card.width - (span - card.width * columns) / (columns - 1), card.height),
      fan: "left",
    },
    foundations: rect(left - aside, margin, card.width * 2.1, card.height + rowPitch * 3),
    foundationsAcross: 2,
    columns: rect(left, top, span, height - top - margin / 2),
  };
}

/** Robie: large cards, with the foundations above the waste and the stock. */
function withoutColumns({ width, height }: Size, upright: boolean, print: Print): Arrangement {
  const square = upright && width < height * 0.85;
  const [across, down] = square ? [2, 2] : [4, 1];
  const card = cardMetrics(
    Math.min(width / (across * 1.12 + 0.6), height / ((down + 1) * 1.52 + 0.4), 200),
    ASPECT,
    print,
  );
  const gap = card.width * 0.12;
  const block = { width: across * (card.width + gap) - gap, height: down * (card.height + gap) - gap };
  const between = Math.min(card.width * 0.45, (height - block.height - card.height) / 3);
  const top = (height - block.height - between - card.height) / 2;
  const row = top + block.height + between;
  const span = Math.min(width - gap * 1.5, card.width * 6);
  const left = (width - span) / 2;
  return {
    card,
    stock: rect(left + span - card.width, row, card.width, card.height),
    waste: { ...rect(left, row, span - card.width - gap, card.height), fan: "left" },
    foundations: { x: (width - block.width) / 2, y: top, ...block },
    foundationsAcross: across,
    columns: rect(0, 0, 0, 0),
  };
}
