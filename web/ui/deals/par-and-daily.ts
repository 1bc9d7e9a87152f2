/** What the page says of a daily or listed deal, however it arrived. It loads with the lists. */

import type { Deal } from "../../engine/types.ts";
import { dailyStreak, dailyWins, today } from "../../game/daily.ts";
import type { Game } from "../../game/game.ts";
import { type Listing, listingOf } from "../../game/listings.ts";
import type { DealKind } from "../../storage/formats.ts";
import type { Records } from "../../storage/records.ts";
import { byId } from "../parts/dom.ts";
import { namers, showTitle } from "../table/bar.ts";
import { t } from "../words/catalogue.ts";
import { written } from "./calendar.ts";
import { nextDealWords } from "./daily.ts";

/** Those that say less of a deal than a list can. */
const VAGUE_KINDS: DealKind[] = ["link", "any", "winnable"];

export function labelListedDeals(game: Game): void {
  let listing: Listing | undefined;
  const isOwnGame = (): boolean => game.mode === "play" && game.save.kind !== "position";
  const recognise = (): void => {
    const { kind, deal } = game.save;
    listing = listingOf(deal);
    if (listing && VAGUE_KINDS.includes(kind)) game.relabel(listing.kind);
    showTitle(game);
    const { dataset } = byId("game-name");
    if (listing?.par && isOwnGame()) dataset.par = t("par.caption", { par: listing.par });
    else delete dataset.par;
  };
  namers.push(() => {
    if (listing?.day === undefined || !isOwnGame()) return undefined;
    return t("daily.caption", { date: written(listing.day, { day: "numeric", month: "short" }) });
  });
  game.onChange(({ cause }) => (cause === "opened" || cause === "switched") && recognise());
  recognise();
}

/** @lazy */
export function parWords(deal: Deal, moves: number): string | undefined {
  const par = listingOf(deal)?.par;
  if (par === undefined) return undefined;
  const over = moves - par;
  return t(over > 0 ? "par.over" : "par.under", { par, count: Math.abs(over) });
}

/** @lazy */
export function dailyDateOf(deal: Deal): string | undefined {
  const day = listingOf(deal)?.day;
  return day === undefined ? undefined : written(day, { dateStyle: "long" });
}

/**
 * The streak, and when there is another deal to lengthen it.
 * @lazy
 */
export async function dailyStanding(records: Records): Promise<string> {
  const now = today();
  const wins = await dailyWins(records, now);
  const streak = t("daily.streak", { days: dailyStreak(now, (day) => wins.has(day)) });
  return `${streak} ${wins.has(now) ? nextDealWords() : t("daily.waiting")}`;
}
