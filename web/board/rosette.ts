import type { Size } from "./geometry.ts";
import { type Flight, type Posed, planFlights } from "./motion.ts";
import type { Scene } from "./scene.ts";

/** The celebration: every card leaves the foundations for a ring around the table. */
export function rosette(scene: Scene, size: Size): Scene {
  const { card } = scene.layout;
  const reach = (extent: number): number => Math.max(0, extent / 2 - card.height * 0.62);
  const across = Math.min(reach(size.width), reach(size.height) * 1.9);
  const down = Math.min(reach(size.height), reach(size.width) * 1.7);
  const cards = scene.cards.map((placed, place) => {
    const around = (place / scene.cards.length) * 2 * Math.PI;
    const x = (size.width - card.width) / 2 + across * Math.sin(around);
    const y = (size.height - card.height) / 2 - down * Math.cos(around);
    const angle = Math.atan2(down * Math.sin(around), across * Math.cos(around));
    return { ...placed, x, y, angle, cover: undefined, hidden: false };
  });
  return { ...scene, cards };
}

/** Kings leave first, as they lie on top. */
export function rosetteFlights(before: Posed[], ring: Scene, start: number): Flight[] {
  const departures = new Map(ring.cards.map(({ id, count }, place) => [id, count * 120 + place * 4]));
  return planFlights(before, ring, departures, start).map((flight) => ({ ...flight, duration: 900 }));
}
