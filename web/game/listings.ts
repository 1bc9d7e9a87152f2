/** What the shipped lists say of a deal. */

import type { Deal } from "../engine/types.ts";
import { type DealKind, LEVELS } from "../storage/formats.ts";
import { dailiesOf, dayOf, today } from "./daily.ts";
import type { Grades } from "./openings.ts";
import { shipped } from "./shipped.ts";

export interface Listing {
  kind: DealKind;
  /** The solver's count of moves. */
  par?: number | undefined;
  /** The day whose daily deal it is. */
  day?: number;
}

/** A daily deal that is still to come is only "winnable", so that it cannot be told from others. */
export async function listingOf(
  { game, seed: text }: Deal,
  now: number = today(),
): Promise<Listing | undefined> {
  if (text === undefined) return undefined;
  const seed = Number(text);
  const [grades, former, dailies, dailyPars] = await Promise.all([
    shipped<Grades>(game, "winnable"),
    shipped<number[]>(game, "formerly-listed"),
    dailiesOf(game),
    shipped<(number | null)[]>(game, "daily-pars"),
  ]);
  const place = dailies?.seeds.indexOf(seed) ?? -1;
  const [day, par] = [dailies && dayOf(dailies, seed, now), dailyPars?.[place] ?? undefined];
  if (day !== undefined) return { kind: "daily", day, par };
  for (const kind of LEVELS) {
    const index = grades?.[kind].seeds.indexOf(seed) ?? -1;
    if (index >= 0) return { kind, par: grades?.[kind].pars[index] ?? undefined };
  }
  return place >= 0 || former?.includes(seed) ? { kind: "winnable", par } : undefined;
}
