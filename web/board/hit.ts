/** What a point touches, and where a dragged card lands. */

import { contains, overlap, type Point, type Rect } from "./geometry.ts";
import { destinationsOf, type Grab, type PlacedPile, type Scene } from "./scene.ts";

/** How far outside a pile a finger may land and still mean it. */
const SLACK = 6;
/** A card this much over its own pile is being put back, whatever else it brushes. */
const PUT_BACK = 0.75;

/** The cards under a point. A count of 0 means a pile but none of its face-up cards. */
export function hitTest(scene: Scene, point: Point): Grab | undefined {
  const { width, height } = scene.layout.card;
  const card = scene.cards.findLast(({ x, y }) => contains({ x, y, width, height }, point));
  if (scene.spread) return card?.pile === scene.spread ? { pile: card.pile, count: card.count } : undefined;
  if (card) return { pile: card.pile, count: card.count };
  const near = ({ x, y }: Rect): Rect => ({
    x: x - SLACK,
    y: y - SLACK,
    width: width + SLACK * 2,
    height: height + SLACK * 2,
  });
  const pile =
    scene.piles.find(({ area }) => contains(area, point)) ??
    scene.piles.find(({ top }) => contains(near(top), point));
  return pile && { pile: pile.id, count: 0 };
}

/**
 * The legal pile that a card overlaps most. Failing that, the pile that it overlaps most, so that
 * the refusal can be explained. Nothing if it is being put back or is over bare table.
 */
export function dropTarget(scene: Scene, grab: Grab, card: Rect): string | undefined {
  const foundations = scene.piles.filter((pile) => pile.kind === "foundation");
  const share = (pile: PlacedPile): number => {
    const parts = pile.kind === "foundation" ? foundations : [pile];
    return parts.reduce((sum, { area }) => sum + overlap(area, card), 0) / (card.width * card.height);
  };
  const touched = scene.piles.filter((pile) => share(pile) > 0).sort((a, b) => share(b) - share(a));
  const [most] = touched;
  if (most?.id === grab.pile && share(most) >= PUT_BACK) return undefined;
  const legal = destinationsOf(scene, grab) ?? [];
  const target = touched.find((pile) => legal.includes(pile.id)) ?? most;
  return target?.id === grab.pile ? undefined : target?.id;
}
