/** Whatever fails to load is tried again in this one way: at the player's next press, or when the network returns. */

const OCCASIONS = ["pointerdown", "keydown", "online"];

export function keepTrying(load: () => Promise<unknown>): void {
  const again = (): void => {
    for (const type of OCCASIONS) removeEventListener(type, again);
    keepTrying(load);
  };
  load().catch(() => {
    for (const type of OCCASIONS) addEventListener(type, again);
  });
}
