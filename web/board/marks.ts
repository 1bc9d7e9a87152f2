/** The outlines on the table: what is held or suggested, and where it can go. */

import type { Grab, PileId } from "../engine/types.ts";
import { clamp, distance, type Point, type Rect } from "./geometry.ts";
import type { Layout } from "./layout.ts";
import { boxOf, destinationsOf, type Lift, pileIn, type Scene } from "./scene.ts";

export interface Mark {
  box: Rect;
  style: "solid" | "dashed" | "filled";
}

/** A move to point out. A draw has no destination. */
export interface Suggestion {
  from: Grab;
  to?: PileId | undefined;
  /** Marks it as a move not to make. */
  tone?: "mistake" | undefined;
}

/** A curve that is pulled towards its `bend`. */
export interface Arrow {
  from: Point;
  bend: Point;
  to: Point;
}

export interface Marking {
  marks: Mark[];
  arrow?: Arrow | undefined;
  tone?: Suggestion["tone"];
}

/** How far down a card an arrow starts and ends, as a share of its height: low, to keep clear of rank and suit. */
const TAIL_DEPTH = 0.88;
const TIP_DEPTH = 0.72;

export function marksFor(scene: Scene, lift?: Lift, selection?: Grab, suggestion?: Suggestion): Marking {
  const mark = (grab: Grab, style: Mark["style"]): Mark[] => {
    const box = boxOf(scene, grab);
    return box && (!scene.spread || scene.spread === grab.pile) ? [{ box, style }] : [];
  };
  const held = lift ?? selection;
  if (held) {
    const targets = (destinationsOf(scene, held) ?? []).flatMap((pile) =>
      mark({ pile, count: 1 }, pile === lift?.over ? "filled" : lift ? "solid" : "dashed"),
    );
    return { marks: lift ? targets : [...targets, ...mark(held, "filled")] };
  }
  if (!suggestion) return { marks: [] };
  const { from, to, tone } = suggestion;
  const marks = [...(to ? mark({ pile: to, count: 1 }, "dashed") : []), ...mark(from, "filled")];
  const [start, end] = [pointOn(scene, from.pile, TAIL_DEPTH), pointOn(scene, to, TIP_DEPTH)];
  return {
    marks,
    tone,
    arrow: start && end && !scene.spread ? arrowBetween(start, end, scene.layout) : undefined,
  };
}

/** The arrow curves downwards to cross fewer cards, but stays on the table. */
function arrowBetween(from: Point, to: Point, { size, card }: Layout): Arrow {
  const length = distance(from, to);
  const sag = Math.min(length * 0.3 + 18 + card.width * 0.42, card.height) * Math.sign(to.x - from.x || 1);
  const [across, down] = [((from.y - to.y) * sag) / length, ((to.x - from.x) * sag) / length];
  const margin = card.width * 0.2;
  const bend = {
    x: clamp((from.x + to.x) / 2 + across, margin, size.width - margin),
    y: clamp((from.y + to.y) / 2 + down, margin, size.height - margin),
  };
  return { from, bend, to };
}

function pointOn(scene: Scene, pile: PileId | undefined, depth: number): Point | undefined {
  const top = pileIn(scene, pile)?.top;
  return top && { x: top.x + top.width / 2, y: top.y + top.height * depth };
}
