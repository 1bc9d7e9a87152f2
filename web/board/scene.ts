/** A view placed on a layout: where every pile and face-up card is once nothing moves. */

import type { CardView, Grab, PileId, PileView, View } from "../engine/types.ts";
import { type Fanned, fanAround, fanOut, type Index, slotOf, spreadColumn, spreadWaste } from "./fan.ts";
import { type Point, type Rect, union } from "./geometry.ts";
import type { Area, Layout } from "./layout.ts";

/** A card, with the grab that would lift it. */
export interface PlacedCard extends CardView, Grab, Point {
  angle: number;
  /** What it shows while it is covered. */
  index?: Index | undefined;
  /** The next card of the pile, if that lies on this one. */
  cover?: number;
  /** Whether that card hides this one altogether. */
  hidden: boolean;
}

/** Cards being dragged, with the top left corner of the first. */
export interface Lift extends Grab {
  at: Point;
  over?: PileId | undefined;
}

export interface PlacedPile extends PileView, Pick<Fanned, "crowded" | "tucked"> {
  area: Area;
  slot: Rect;
  /** The top card's box, or the slot's. */
  top: Rect;
}

export interface Scene {
  view: View;
  layout: Layout;
  piles: PlacedPile[];
  /** In painting order. */
  cards: PlacedCard[];
  /** The pile that is spread over the others to be read. */
  spread?: PileId | undefined;
}

/** `lit` has the ids of cards that must not be tucked out of sight. */
export function buildScene(view: View, layout: Layout, spread?: PileId, lit: number[] = []): Scene {
  const scene: Scene = { view, layout, piles: [], cards: [], spread };
  const raised: PlacedCard[] = [];
  for (const pile of view.piles) {
    const area = layout.areas.get(pile.id);
    if (!area) continue;
    const count = pile.cards.length;
    let fanned = fanOut(area, count, layout.card);
    const wanted = pile.cards.map(({ id }) => lit.includes(id));
    if (pile.id === spread) {
      fanned = pile.kind === "waste" ? spreadWaste(count, layout) : spreadColumn(area, count, layout);
    } else if (wanted.slice(0, fanned.tucked?.count ?? 0).includes(true)) {
      fanned = { ...fanned, spots: fanAround(area, wanted, layout.card), tucked: undefined };
    }
    const slot = slotOf(area, layout.card);
    const { crowded, tucked, spots } = fanned;
    scene.piles.push({ ...pile, area, slot, top: { ...slot, ...spots.at(-1) }, crowded, tucked });
    (pile.id === spread ? raised : scene.cards).push(...placeCards(pile, fanned, slot));
  }
  scene.cards.push(...raised);
  return scene;
}

function placeCards(pile: PileView, { spots, index }: Fanned, slot: Point): PlacedCard[] {
  return pile.cards.map(({ id, face }, at) => {
    const { x, y } = spots[at] ?? slot;
    const next = spots[at + 1];
    const [cover, hidden] = [pile.cards[at + 1]?.id, next?.x === x && next.y === y];
    return { id, face, pile: pile.id, count: pile.cards.length - at, x, y, angle: 0, index, cover, hidden };
  });
}

export function pileIn(scene: Scene, id?: PileId): PlacedPile | undefined {
  return scene.piles.find((pile) => pile.id === id);
}

export function cardsOf(scene: Scene, { pile, count }: Grab): PlacedCard[] {
  return scene.cards.filter((card) => card.pile === pile && card.count <= count);
}

/** The box around a grab's cards, or around the slot of a pile that shows none. */
export function boxOf(scene: Scene, grab: Grab): Rect | undefined {
  const cards = cardsOf(scene, grab);
  if (cards.length === 0) return pileIn(scene, grab.pile)?.top;
  const { width, height } = scene.layout.card;
  return union(cards.map(({ x, y }) => ({ x, y, width, height })));
}

/** Where the core says a grab can go, or nothing if it cannot be lifted. */
export function destinationsOf(scene: Scene, { pile, count }: Grab): PileId[] | undefined {
  return pileIn(scene, pile)?.destinations[count - 1];
}
