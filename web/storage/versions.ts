/** Which play a save descends from, so that a merge can tell "later" from "apart" without a clock. */

import { lineOf } from "./saves.ts";
import type { Save, Version } from "./schemas.ts";

/** Small enough to take four bytes in a link. */
const NAMES = 2 ** 28 - 57;

export function newSitting(): number {
  return Math.floor(Math.random() * NAMES);
}

export function joinVersions(...all: Version[]): Version {
  return [...new Map(all.flat().sort(([a, m], [b, n]) => a - b || m - n))];
}

export function covers(version: Version, other: Version): boolean {
  return `${joinVersions(version, other)}` === `${joinVersions(version)}`;
}

/** False if it was last played in a release that kept no versions. */
export function isTracked(save: Save): boolean {
  return save.descent?.line === hashOf(save);
}

/** Untracked play counts as one change, named after where it stands, so every device names it alike. */
export function versionOf(save: Save): Version {
  const version = save.descent?.version ?? [];
  return isTracked(save) || !save.actions ? version : joinVersions(version, [[hashOf(save), 1]]);
}

export function withVersion(save: Save, ...versions: Version[]): Save {
  return { ...save, descent: { version: joinVersions(...versions), line: hashOf(save) } };
}

/** Part of the format. */
function hashOf(save: Save): number {
  let hash = 0;
  for (const character of lineOf(save)) hash = (hash * 131 + character.charCodeAt(0)) % NAMES;
  return hash;
}
