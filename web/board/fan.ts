/** Where each card of a pile lies, in its own area or spread over the table. */

import { type CardMetrics, glyphFor } from "./card-metrics.ts";
import { clamp, type Point, type Rect } from "./geometry.ts";
import { type Area, cardsInRow, type Layout } from "./layout.ts";

export type Side = "top" | "left" | "right";

/** What a card shows of itself: the side that its neighbour leaves in sight, and the height of its rank. */
export interface Index {
  side: Side;
  glyph: number;
}

export interface Fanned {
  /** One for each card, bottom card first. */
  spots: Point[];
  /** What each card but the top one shows, if they overlap. */
  index?: Index | undefined;
  /** Whether some card cannot be read. */
  crowded: boolean;
  /** The oldest cards of a long waste, squared up for want of room, and what shows of them. */
  tucked?: { count: number; box: Rect };
}

/** As tall as a fingertip. */
const ROOMY_STRIP = 46;
/** How much of a small card must show for its face to look whole. */
const FACE_SHARE = 0.92;

function spots(count: number, at: (index: number) => Point): Point[] {
  return Array.from({ length: count }, (_, index) => at(index));
}

function topIndex(card: CardMetrics, strip: number): Index {
  return { side: "top", glyph: glyphFor(card, strip) };
}

/** The place of a pile's only card. */
export function slotOf(area: Area, { width, height }: CardMetrics): Rect {
  const x = area.fan === "left" ? area.x + area.width - width : area.x;
  const y = area.fan === "down" ? area.y : area.y + area.height - height;
  return { x, y, width, height };
}

export function fanOut(area: Area, count: number, card: CardMetrics): Fanned {
  const slot = slotOf(area, card);
  switch (area.fan) {
    case "none":
      return { spots: spots(count, () => slot), crowded: false };
    case "down": {
      const room = (area.height - card.height) / Math.max(1, count - 1);
      // With height to spare, each card shows enough to be tapped, which is more than it takes to read it.
      const roomy = Math.max(card.strip, Math.min(area.height / 10, card.height * 0.6, ROOMY_STRIP));
      // An upright phone has so much that a short column shows its cards' faces.
      const face = card.height * FACE_SHARE;
      const step = Math.min(room, card.design === "small" && area.height > face * 5 ? face : roomy);
      const at = (index: number): Point => ({ x: slot.x, y: slot.y + index * step });
      const index = step < face ? topIndex(card, step) : undefined;
      return { spots: spots(count, at), index, crowded: step < card.tightStrip };
    }
    case "up":
      return fanUp(area, slot, count, card);
    default:
      return fanSideways(area, slot, count, card);
  }
}

function fanUp(area: Area, slot: Rect, count: number, card: CardMetrics): Fanned {
  const room = area.height - card.height;
  const steps = Math.min(count - 1, Math.floor(room / card.tightStrip));
  const step = Math.min(card.strip, room / Math.max(1, steps));
  const at = (index: number): Point => ({ x: slot.x, y: slot.y - Math.min(count - 1 - index, steps) * step });
  const box = { ...at(0), width: card.width, height: step };
  return { spots: spots(count, at), index: topIndex(card, step), ...tucking(count - steps, box) };
}

/** The oldest place of a waste holds `count` cards. */
function tucking(count: number, box: Rect): Pick<Fanned, "crowded" | "tucked"> {
  return count > 1 ? { crowded: true, tucked: { count, box } } : { crowded: false };
}

/** A full row carries on in the row above, which shows just its indices. */
function fanSideways(area: Area, slot: Rect, count: number, card: CardMetrics): Fanned {
  const room = area.width - card.width;
  const rows = 1 + Math.round((area.height - card.height) / card.edge.height);
  const perRow = cardsInRow(area.width, card);
  const step = Math.min(card.edge.width * 1.2, room / Math.max(1, Math.min(count, perRow) - 1));
  const last = rows * perRow - 1;
  const leftwards = area.fan === "left";
  const at = (index: number): Point => {
    const place = Math.min(count - 1 - index, last);
    const along = (place % perRow) * step;
    return {
      x: slot.x + (leftwards ? -along : along),
      y: slot.y - Math.floor(place / perRow) * card.edge.height,
    };
  };
  const index: Index = { side: leftwards ? "left" : "right", glyph: card.edge.glyph };
  const { x, y } = at(0);
  const height = rows > 1 ? card.edge.height : card.height;
  const box = { x: leftwards ? x : x + card.width - step, y, width: step, height };
  return { spots: spots(count, at), index, ...tucking(count - last, box) };
}

/** A waste with none tucked away: the cards that are `wanted` can be read, and the others show only an edge. */
export function fanAround(area: Area, wanted: boolean[], card: CardMetrics): Point[] {
  const slot = slotOf(area, card);
  const upwards = area.fan === "up";
  const room = upwards ? area.height - card.height : area.width - card.width;
  const buried = wanted.slice(0, -1);
  const count = buried.filter(Boolean).length;
  const open = Math.min(upwards ? card.strip : card.edge.width * 1.2, room / count);
  const closed = (room - open * count) / Math.max(1, buried.length - count);
  return spots(wanted.length, (index) => {
    const along = buried.slice(index).reduce((sum, isWanted) => sum + (isWanted ? open : closed), 0);
    if (upwards) return { x: slot.x, y: slot.y - along };
    return { x: slot.x + (area.fan === "left" ? -along : along), y: slot.y };
  });
}

const SPREAD_MARGIN = 8;

/** A column laid out in as many lanes as it takes to read every card. */
export function spreadColumn(area: Area, count: number, { size, card }: Layout): Fanned {
  const room = size.height - SPREAD_MARGIN * 2 - card.height;
  const lanes = Math.ceil(count / (1 + Math.floor(room / card.strip)));
  const perLane = Math.ceil(count / lanes);
  const step = Math.min(card.strip * 1.3, room / Math.max(1, perLane - 1));
  const pitch = card.width * 1.15;
  const left = clamp(area.x - ((lanes - 1) * pitch) / 2, 0, size.width - card.width - (lanes - 1) * pitch);
  const top = Math.min(area.y, SPREAD_MARGIN + room - step * (perLane - 1));
  const at = (index: number): Point => ({
    x: left + Math.floor(index / perLane) * pitch,
    y: top + (index % perLane) * step,
  });
  return { spots: spots(count, at), index: topIndex(card, step), crowded: false };
}

/** The whole waste in reading order, oldest card first: side by side if they fit, else overlapped. */
export function spreadWaste(count: number, { size, card }: Layout): Fanned {
  const room = {
    width: size.width - SPREAD_MARGIN * 2 - card.width,
    height: size.height - SPREAD_MARGIN * 2 - card.height,
  };
  const across = (step: number): number => Math.min(count, 1 + Math.floor(room.width / step));
  const rowsAt = (step: number): number => Math.ceil(count / across(step));
  const apart = (rowsAt(card.width * 1.08) - 1) * card.height * 1.06 <= room.height;
  const step = apart ? card.width * 1.08 : card.edge.width * 1.05;
  const [perRow, rows] = [across(step), rowsAt(step)];
  const rowStep = Math.min(card.height * 1.06, room.height / Math.max(1, rows - 1));
  const left = SPREAD_MARGIN + (room.width - (perRow - 1) * step) / 2;
  const top = SPREAD_MARGIN + (room.height - (rows - 1) * rowStep) / 2;
  const at = (index: number): Point => ({
    x: left + (index % perRow) * step,
    y: top + Math.floor(index / perRow) * rowStep,
  });
  return {
    spots: spots(count, at),
    index: apart ? undefined : { side: "left", glyph: card.edge.glyph },
    crowded: false,
  };
}
