/** What one frame shows: the scene, with some cards in flight or in the player's hand. */

import type { Index } from "./fan.ts";
import type { Marking } from "./marks.ts";
import { type Flight, type Posed, poseAt } from "./motion.ts";
import { cardsOf, type Lift, type Scene } from "./scene.ts";

/** Resting cards are painted first, then a spread pile over a veil, then cards in the air. */
export type Level = "resting" | "spread" | "air";

export interface Sprite extends Posed {
  /** All that shows of a covered card. */
  index?: Index | undefined;
  level: Level;
  /** Whether painting it would change nothing. */
  hidden: boolean;
}

export interface Frame extends Marking {
  scene: Scene;
  sprites: Sprite[];
  /** The cards to pick out, by id. All others are dimmed. */
  lit: number[] | undefined;
  /** Whether every column shows its number. */
  numbered: boolean;
  /** Whether the table is left without its slots. */
  bare: boolean;
  /** Whether the next frame will differ. */
  moving: boolean;
}

/** Every card that is not held, in painting order within its level. */
export function tableSprites(scene: Scene, flights: Flight[], now: number, lift?: Lift): Sprite[] {
  const held = lift ? cardsOf(scene, lift) : [];
  const airborne = flights.filter((flight) => flight.airborne);
  const away = new Set([...held, ...airborne].map((card) => card.id));
  const sliding = new Map(flights.map((flight) => [flight.id, flight]));
  const all: Sprite[] = [];
  for (const { id, face, x, y, angle, pile, index, cover, hidden } of scene.cards) {
    if (away.has(id)) continue;
    const slide = sliding.get(id);
    const covered = cover !== undefined && !away.has(cover);
    all.push({
      id,
      face,
      pose: slide ? poseAt(slide, now) : { x, y, angle, turn: 1 },
      index: covered ? index : undefined,
      level: pile === scene.spread ? "spread" : "resting",
      hidden: hidden && covered,
    });
  }
  // A card that has yet to leave lies under those that leave before it.
  const waiting = airborne.filter(({ start }) => start > now).sort((a, b) => b.start - a.start);
  const flying = airborne.filter(({ start }) => start <= now).sort((a, b) => a.start - b.start);
  for (const flight of [...waiting, ...flying]) {
    const pose = poseAt(flight, now);
    const level = flight.start > now ? "resting" : "air";
    all.push({ id: flight.id, face: flight.face, pose, level, hidden: pose.turn === 0 });
  }
  return all;
}

export function heldSprites(scene: Scene, lift: Lift): Sprite[] {
  return cardsOf(scene, lift).map(({ id, face, y, index, count }, _, [first]) => {
    const pose = { x: lift.at.x, y: lift.at.y + y - (first?.y ?? y), angle: 0, turn: 1 };
    return { id, face, pose, index: count > 1 ? index : undefined, level: "air", hidden: false };
  });
}
