/** A game as the moves that made it, and as the cards that they leave. */

import { readPlainLink } from "./links.ts";
import { readMoves } from "./moves.ts";
import { linkAfter, winAlong } from "./reader.ts";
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

/** Whether a position is an earlier one, or was played on from it. */
export function playsOnFrom(link: Link, earlier: Link): boolean {
  const [later, before] = [readPlainLink(link), readPlainLink(earlier)];
  if (!later || !before || later.moves < before.moves) return false;
  return linkAfter(link, before.moves) === earlier;
}

/** The rest of a won game, if the position is on its way. */
export function restOfWin(position: Link, won: Link): Move[] | undefined {
  const moves = winAlong(position, won);
  return moves === undefined ? undefined : readMoves(moves);
}
