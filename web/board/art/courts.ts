/** The court figures. They are large, so they load after the deal is playable, and only for large cards. */

const images = new Map<string, HTMLImageElement>();
let loading: Promise<unknown> | undefined;

export function courtImage(face: string): HTMLImageElement | undefined {
  return images.get(face);
}

/** A figure that fails to load leaves its card with the plain design. */
export function loadCourts(): Promise<unknown> {
  const load = async (face: string): Promise<void> => {
    const image = new Image();
    image.src = `courts/${face}.svg`;
    await image.decode();
    images.set(face, image);
  };
  loading ??= Promise.allSettled([..."JQK"].flatMap((rank) => [..."CDHS"].map((suit) => load(rank + suit))));
  return loading;
}
