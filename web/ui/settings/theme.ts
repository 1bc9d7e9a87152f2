/** Chooses the style sheet's theme. */

import { LOOKS } from "../../storage/formats.ts";
import type { Settings } from "../../storage/settings.ts";
import { linkChoices } from "./link-choices.ts";

const dark = matchMedia("(prefers-color-scheme: dark)");
const contrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");

export function applyTheme(settings: Settings): void {
  const { theme, felt, back, largePrint, fourColours, leftHanded, showClock } = settings;
  const root = document.documentElement;
  const system = contrast.matches ? "contrast" : dark.matches ? "dark" : "light";
  const chosen = LOOKS.theme.find((name) => name === linkChoices.theme) ?? theme;
  Object.assign(root.dataset, { theme: chosen === "system" ? system : chosen, felt, back });
  root.classList.toggle("large-print", largePrint);
  root.classList.toggle("four-colours", fourColours);
  root.classList.toggle("left-handed", leftHanded);
  root.classList.toggle("no-clock", !showClock);
  // The meter loads later. Its room is kept from the start, so that the table does not jump.
  root.classList.toggle("meter", settings.chanceMeter || settings.liveVerdict);
  const chrome = getComputedStyle(root).getPropertyValue("--chrome");
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", chrome);
}

export function onSystemTheme(listener: () => void): void {
  for (const query of [dark, contrast]) query.addEventListener("change", listener);
}
