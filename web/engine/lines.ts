/** A game as the moves that made it, and as the cards that they leave. */

import type { Mark } from "./solver.ts";
import { withTable } from "./table.ts";
import type { Link, Move, Shift, View } from "./types.ts";

export function movesOf(link: Link): Move[] {
  return withTable(link, ({ moves }) => moves);
}

/** What each of a link's moves did. */
export function shiftsOf(link: Link): Shift[] {
  return withTable(link, (table) => {
    const { moves } = table;
    table.seek(0);
    return table.play(moves);
  });
}

/** What a legal move does in a link's position. A draw's card is left out, as it is in a plan. */
export function markOf(link: Link, move: Move): Mark | undefined {
  const [shift] = withTable(link, (table) => table.play([move]));
  const card = shift?.from === "s" ? undefined : shift?.card?.face;
  return shift && { move, from: shift.from, to: shift.to, count: 1, card, onto: undefined };
}

/** The same for two positions if their cards lie alike, by whatever moves they were reached. */
export function arrangementOf({ deal, stock, redealsLeft, piles }: View): string {
  const faces = piles.map(({ cards }) => cards.map(({ face }) => face).join(""));
  return [deal.link, stock, redealsLeft, ...faces].join(" ");
}
