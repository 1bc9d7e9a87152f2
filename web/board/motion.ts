/** Flights between two scenes. They only decorate: the game has already moved on. */

import type { CardView, Shift } from "../engine/types.ts";
import { clamp, distance, type Point } from "./geometry.ts";
import { pileIn, type Scene } from "./scene.ts";

/** How long each flight takes, against the usual. */
export const PACES = { slow: 1.9, normal: 1, fast: 0.55, off: 0 };

export interface Pose extends Point {
  angle: number;
  /** From 0, face down, to 1, face up. */
  turn: number;
}

export interface Posed extends CardView {
  pose: Pose;
}

export interface Flight extends CardView {
  from: Pose;
  to: Pose;
  start: number;
  duration: number;
  /** Whether the card travels over the others, rather than sliding within its pile. */
  airborne: boolean;
}

/** When each card that leaves its pile sets off, in milliseconds from now, by card id. */
export type Departures = Map<number, number>;

/** Cards that go up, or come back down, follow one another. A run travels together. */
export function moveDepartures(shifts: Shift[]): Departures {
  const beat = Math.min(110, 2400 / shifts.length);
  const alone = (shift: Shift): boolean => /[fs]/.test(shift.from + shift.to);
  const departures: Departures = new Map();
  let delay = 0;
  shifts.forEach((shift, index) => {
    const previous = shifts[index - 1];
    if (previous && (alone(previous) || alone(shift))) delay += beat;
    if (shift.card && !departures.has(shift.card.id)) departures.set(shift.card.id, delay);
  });
  return departures;
}

/** A card's id is its place in the dealing order. */
export function dealDepartures(scene: Scene): Departures {
  return new Map(scene.cards.map(({ id }) => [id, id * 14]));
}

/** Cards come into sight from the stock, and leave it for the stock. `pace` stretches all times. */
export function planFlights(
  before: Posed[],
  scene: Scene,
  departures: Departures,
  now: number,
  pace = 1,
): Flight[] {
  const { x, y } = pileIn(scene, "s")?.slot ?? { x: 0, y: 0 };
  const inStock: Pose = { x, y, angle: 0, turn: 0 };
  const origins = new Map(before.map((card) => [card.id, card]));
  const flights: Flight[] = [];
  const fly = ({ id, face }: CardView, from: Pose, to: Pose): void => {
    const length = distance(from, to) / scene.layout.card.width;
    if (length < 0.01 && from.turn === to.turn) return;
    const duration = clamp(130 + 70 * Math.sqrt(length), from.turn === to.turn ? 0 : 230, 380);
    const airborne = departures.has(id) || from.turn !== to.turn;
    const start = now + (departures.get(id) ?? 0) * pace;
    flights.push({ id, face, from, to, start, duration: duration * pace, airborne });
  };
  for (const card of scene.cards) {
    fly(card, origins.get(card.id)?.pose ?? inStock, { x: card.x, y: card.y, angle: card.angle, turn: 1 });
    origins.delete(card.id);
  }
  for (const gone of origins.values()) fly(gone, gone.pose, inStock);
  return flights;
}

export function poseAt({ from, to, start, duration }: Flight, now: number): Pose {
  const eased = 1 - (1 - clamp((now - start) / duration, 0, 1)) ** 3;
  const between = (key: keyof Pose): number => from[key] + (to[key] - from[key]) * eased;
  return { x: between("x"), y: between("y"), angle: between("angle"), turn: between("turn") };
}

export function stillFlying(flights: Flight[], now: number): Flight[] {
  return flights.filter(({ start, duration }) => now < start + duration);
}
