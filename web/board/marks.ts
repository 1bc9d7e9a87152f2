/** The outlines on the table: what is held or suggested, and where it can go. */

import type { Lift } from "./frame.ts";
import type { Rect } from "./geometry.ts";
import { boxOf, destinationsOf, type Grab, type Scene } from "./scene.ts";

export interface Mark {
  box: Rect;
  style: "solid" | "dashed" | "filled";
}

/** A move to point out. A draw has no destination. */
export interface Suggestion {
  from: Grab;
  to?: string | undefined;
}

export function marksFor(scene: Scene, lift?: Lift, selection?: Grab, suggestion?: Suggestion): Mark[] {
  const mark = (grab: Grab, style: Mark["style"]): Mark[] => {
    const box = boxOf(scene, grab);
    return box && (!scene.spread || scene.spread === grab.pile) ? [{ box, style }] : [];
  };
  const held = lift ?? selection;
  if (held) {
    const targets = (destinationsOf(scene, held) ?? []).flatMap((pile) =>
      mark({ pile, count: 1 }, pile === lift?.over ? "filled" : lift ? "solid" : "dashed"),
    );
    return lift ? targets : [...targets, ...mark(held, "filled")];
  }
  if (!suggestion) return [];
  const { from, to } = suggestion;
  return [...(to ? mark({ pile: to, count: 1 }, "dashed") : []), ...mark(from, "filled")];
}
