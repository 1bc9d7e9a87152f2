import { expect } from "../support/player.js";

/** Returns a check that the page breaks none of axe's rules. Loading axe costs more than running it, so it loads once. */
export function axeCheck(player) {
  let loaded = false;
  return async (name) => {
    expect(await (loaded ? player.page.evaluate(runAxe) : player.violations()), name).toEqual([]);
    loaded = true;
  };
}

async function runAxe() {
  // Whatever is still fading in has too little contrast.
  const fading = document
    .getAnimations()
    .filter(({ effect }) => effect.getComputedTiming().endTime < Infinity);
  await Promise.allSettled(fading.map(({ finished }) => finished));
  const { violations } = await window.axe.run({ resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => `${id} at ${nodes.map(({ target }) => target)}`);
}
