/** A game as the moves that made it, and as the cards that they leave. */

import { movesIn, withTable } from "./table.ts";
import type { Line, Link, Shift, View } from "./types.ts";

/** The link to the position that legal moves lead to. */
export function linkWith(link: Link, moves: Line): Link {
  return withTable(link, (table) => {
    table.play(moves);
    return table.link;
  });
}

export function withoutFirst(count: number, line: Line): Line {
  return movesIn(line).slice(count).join(".");
}

/** What each of a link's moves did. */
export function shiftsOf(link: Link): Shift[] {
  return withTable(link, (table) => {
    const { moves } = table;
    table.seek(0);
    return table.play(moves);
  });
}

/** The same for two positions if their cards lie alike, by whatever moves they were reached. */
export function arrangementOf({ deal, stock, redealsLeft, piles }: View): string {
  const faces = piles.map(({ cards }) => cards.map(({ face }) => face).join(""));
  return [deal.link, stock, redealsLeft, ...faces].join(" ");
}
