/** New deals that are known to be winnable. Only a few gentle ones come with the first load. */

import { seeds as starters } from "../../data/starter.json";
import { dealLink, randomSeed } from "../engine/links.ts";
import type { Link } from "../engine/types.ts";
import type { Level } from "../storage/formats.ts";
import type { Records } from "../storage/records.ts";

const LISTED_GAME = "maria";

export function isListed(game: string): boolean {
  return game === LISTED_GAME;
}

/** One that the player has not met, if the grade has one left. A starter stands in when the lists do not load. */
export async function listedDeal(records: Records): Promise<{ link: Link; level: Level } | undefined> {
  const { level } = records.settings;
  const firstVisit = level === "gentle" && !(await records.current());
  const lists = firstVisit ? undefined : await import("./listings.ts").catch(() => undefined);
  if (lists) return lists.unmetDeal(records, level).then((link) => (link ? { link, level } : undefined));
  return {
    link: dealLink(LISTED_GAME, `${starters[Number(randomSeed()) % starters.length]}`),
    level: "gentle",
  };
}
