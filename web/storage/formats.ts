/** The names that stored records use. A released format must open for ever: see docs/maintainers/storage.md. */

export const FORMAT_VERSION = 2;
export const EXPORT_FORMAT = "maria-robie";

export const LEVELS = ["gentle", "easy", "medium", "hard"] as const;
export type Level = (typeof LEVELS)[number];

/** How the player came by a deal, the most telling last. "position" is someone else's moves. */
export const DEAL_KINDS = ["link", "any", "winnable", ...LEVELS, "daily", "position"] as const;
export type DealKind = (typeof DEAL_KINDS)[number];

export const LANGUAGES = ["en", "de", "es", "fr", "ja", "pt-BR"] as const;
export type Language = (typeof LANGUAGES)[number];

export const LOOKS = {
  theme: ["system", "light", "dark", "contrast"],
  felt: ["green", "blue", "wine", "slate"],
  back: ["rings", "lattice", "scales"],
  speed: ["slow", "normal", "fast", "off"],
} as const;
export type Look<Name extends keyof typeof LOOKS> = (typeof LOOKS)[Name][number];
