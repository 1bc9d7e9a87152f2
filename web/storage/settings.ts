/** Settings are the defaults under the player's choices. */

import type { Choices, Settings } from "./formats.ts";

export const DEFAULT_SETTINGS: Settings = {
  language: "browser",
  theme: "system",
  felt: "green",
  back: "rings",
  speed: "normal",
  largePrint: false,
  showClock: true,
  toldOfSpread: false,
  fourColours: false,
  leftHanded: false,
  sound: false,
  tapToSelect: false,
  slowDoubleTaps: false,
  singleKeys: true,
  runs: true,
  autoplay: true,
  liveVerdict: false,
  chanceMeter: false,
  winnableGames: ["maria", "forty-thieves", "streets", "limited", "robie-two-deck"],
  level: "gentle",
  redeals: "0",
};

export function settingsOf(choices: Choices): Settings {
  const chosen = Object.entries(choices).map(([name, choice]) => [name, choice?.value]);
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(chosen.filter(([, value]) => value !== undefined)) };
}

/** Choices that outrank `earlier`, even if the device's clock has been put back. */
export function choose(changes: Partial<Settings>, earlier: Choices, now = Date.now()): Choices {
  const at = (name: string): number => Math.max(now, (earlier[name as keyof Settings]?.at ?? 0) + 1);
  return Object.fromEntries(Object.entries(changes).map(([name, value]) => [name, { value, at: at(name) }]));
}

/** The latest choice of each setting, whatever the order of the arguments. */
export function joinChoices(...all: (Choices | undefined)[]): Choices {
  const entries = all.flatMap((choices) => Object.entries(choices ?? {}));
  entries.sort(([, a], [, b]) => a?.at - b?.at || (`${a?.value}` < `${b?.value}` ? -1 : 1));
  return Object.fromEntries(entries);
}
