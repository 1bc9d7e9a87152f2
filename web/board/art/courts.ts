/** The court figures. They are large, so they load after the deal is playable, and not for large print. */

import { keepTrying } from "../retry.ts";

const FACES = [..."JQK"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
const images = new Map<string, HTMLImageElement>();

export function courtImage(face: string): HTMLImageElement | undefined {
  return images.get(face);
}

/** A figure that fails to load leaves its card with the plain design, until it is tried again. */
export function loadCourts(onArrival: () => void): void {
  keepTrying(async () => {
    const missing = FACES.filter((face) => !images.has(face));
    const outcomes = await Promise.allSettled(missing.map(load));
    if (outcomes.some(({ status }) => status === "fulfilled")) onArrival();
    if (images.size < FACES.length) throw new Error("a court figure did not load");
  });
}

async function load(face: string): Promise<void> {
  const image = new Image();
  image.src = `courts/${face}.svg`;
  await image.decode();
  images.set(face, image);
}
