/** Settings are the defaults under the player's choices. */

import type { Language, Level, Look } from "./formats.ts";

export const DEFAULT_SETTINGS = {
  language: "browser" as Language | "browser",
  theme: "system" as Look<"theme">,
  felt: "green" as Look<"felt">,
  back: "rings" as Look<"back">,
  speed: "normal" as Look<"speed">,
  largePrint: false,
  showClock: true,
  /** Whether the player has been told how to read a squeezed column. */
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
  /** The games whose new deals are winnable ones. */
  winnableGames: ["maria", "forty-thieves", "streets", "limited", "robie-two-deck"],
  level: "gentle" as Level,
  redeals: "0",
};

export type Settings = typeof DEFAULT_SETTINGS;

/** The settings that the player has changed, and when, so that the later of two choices wins a merge. */
export type Choices = { [Name in keyof Settings]?: { value: Settings[Name]; at: number } };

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
