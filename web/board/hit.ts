/** What a point touches, and where a dragged card lands. */

import type { Grab, PileId } from "../engine/types.ts";
import { contains, gapTo, overlap, type Point, type Rect } from "./geometry.ts";
import { destinationsOf, type PlacedPile, type Scene } from "./scene.ts";

/** How far outside a pile a finger may land and still mean it. */
const SLACK = 10;
/** A card this much over its own pile is being put back, whatever else it brushes. */
const PUT_BACK = 0.55;
/** A pile under less of a card than this is only being brushed. */
const REAL_SHARE = 0.18;

/** The cards under a point. A count of 0 means a pile but none of its face-up cards. */
export function hitTest(scene: Scene, point: Point): Grab | undefined {
  const { width, height } = scene.layout.card;
  const card = scene.cards.findLast(({ x, y }) => contains({ x, y, width, height }, point));
  if (scene.spread) return card?.pile === scene.spread ? { pile: card.pile, count: card.count } : undefined;
  if (card) return { pile: card.pile, count: card.count };
  const missed = scene.piles.filter(({ top }) => gapTo(top, point) < SLACK);
  const within = scene.piles.find(({ area }) => contains(area, point));
  // The nearest, or a near miss of the waste would draw from the stock beside it.
  const pile = within ?? missed.sort((a, b) => gapTo(a.top, point) - gapTo(b.top, point))[0];
  // Between two cards there is no telling which was meant.
  const sure = within ? missed.includes(within) : missed.length === 1;
  return pile && { pile: pile.id, count: sure ? Math.min(1, pile.cards.length) : 0 };
}

/**
 * Where a dropped card goes: to the legal pile that it overlaps most. An empty column is legal for any card,
 * so it counts only if no other pile is overlapped more. With no legal pile this gives the one overlapped most,
 * so that the refusal can be explained. It gives nothing over the card's own pile or the bare table.
 */
export function dropTarget(scene: Scene, grab: Grab, card: Rect): PileId | undefined {
  const foundations = scene.piles.filter((pile) => pile.kind === "foundation");
  const share = (pile: PlacedPile): number => {
    const parts = pile.kind === "foundation" ? foundations : [pile];
    return parts.reduce((sum, { area }) => sum + overlap(area, card), 0) / (card.width * card.height);
  };
  const touched = scene.piles.filter((pile) => share(pile) >= REAL_SHARE).sort((a, b) => share(b) - share(a));
  const [most] = touched;
  if (most?.id === grab.pile && share(most) >= PUT_BACK) return undefined;
  const legal = destinationsOf(scene, grab) ?? [];
  const meant = (pile: PlacedPile): boolean =>
    legal.includes(pile.id) && (pile === most || pile.kind !== "column" || pile.cards.length > 0);
  const target = touched.find(meant) ?? most;
  return target?.id === grab.pile ? undefined : target?.id;
}
