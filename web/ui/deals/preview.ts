/** What a link will open, in a line. */

import type { GoodReading } from "../../engine/links.ts";
import { viewOf } from "../../engine/table.ts";
import { t } from "../words/catalogue.ts";
import { gameName, redealsName } from "../words/names.ts";

export function preview(reading: GoodReading): string {
  const { game, redeals = "0" } = reading.kind === "game" ? reading : reading.deal;
  const seed = reading.kind === "link" && reading.deal.seed;
  const parts = [
    seed ? t("games.named", { game: gameName(game), seed }) : gameName(game),
    redeals !== "0" && redealsName(redeals),
    ...(reading.kind === "link" ? details(reading) : []),
  ];
  return t("link.opens", { what: parts.filter(Boolean).join(" · ") });
}

function details({ link, deal, moves }: Extract<GoodReading, { kind: "link" }>): (string | false)[] {
  if (!deal.fromPosition)
    return [!deal.seed && t("title.arranged"), moves > 0 && t("link.afterMoves", { moves })];
  const { founded, stock, stockUnknown, piles } = viewOf(link);
  const waste = piles.find(({ kind }) => kind === "waste")?.cards.length ?? 0;
  return [t("link.position", { founded, waste, stock }), stockUnknown && t("link.stockUnknown")];
}
