/** Finds the part of the table that a card in the air has changed, so that the rest is not painted again. */

import type { Frame, Sprite } from "./frame.ts";
import { grown, type Rect, union } from "./geometry.ts";
import type { Mark } from "./marks.ts";

const BACKDROP = ["scene", "lit", "numbered", "tone"] as const;

/** The box around all that differs between two frames, or nothing if the whole table is to be painted. */
export function changedPart(before: Frame, after: Frame): Rect | undefined {
  if (!before.sprites.some(({ level }) => level === "air")) return undefined;
  // Rotated cards and arrows reach outside the boxes that are compared below.
  if ([before, after].some(({ bare, arrow }) => bare || arrow)) return undefined;
  if (BACKDROP.some((part) => before[part] !== after[part])) return undefined;
  const { width, height } = after.scene.layout.card;
  const boxes = [
    ...differing(before.sprites, after.sprites, sameSprite).map(({ pose }) => ({ ...pose, width, height })),
    ...differing(before.marks, after.marks, sameMark).map(({ box }) => box),
  ];
  return boxes.length > 0 ? grown(union(boxes), overhang(width)) : undefined;
}

/** How far a shadow or an outline reaches beyond a card of this width. */
export function overhang(cardWidth: number): number {
  return 6 + cardWidth * 0.11;
}

/** Compares place by place, since the order of painting matters too. */
function differing<Item>(before: Item[], after: Item[], same: (a: Item, b: Item) => boolean): Item[] {
  const notIn = (others: Item[]) => (item: Item, at: number) =>
    item !== others[at] && !(others[at] && same(item, others[at]));
  return [...before.filter(notIn(after)), ...after.filter(notIn(before))];
}

function sameSprite(a: Sprite, b: Sprite): boolean {
  const samePose = a.pose.x === b.pose.x && a.pose.y === b.pose.y && a.pose.turn === b.pose.turn;
  return samePose && a.id === b.id && a.index === b.index && a.level === b.level && a.hidden === b.hidden;
}

function sameMark(a: Mark, b: Mark): boolean {
  return a.style === b.style && a.box.x === b.box.x && a.box.y === b.box.y && a.box.height === b.box.height;
}
