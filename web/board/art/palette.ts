/** The canvas takes its colours, and the motif of the backs, from the style sheet, so that a theme is defined in one place. */

const NAMES = [
  "paper",
  "rim",
  "back",
  "gilt",
  "motif",
  "slot",
  "mark",
  "glow",
  "wrong",
  "veil",
  "C",
  "D",
  "H",
  "S",
] as const;

export type Palette = Record<(typeof NAMES)[number], string>;

export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  return Object.fromEntries(NAMES.map((name) => [name, style.getPropertyValue(`--card-${name}`)])) as Palette;
}
