/** A game as the moves that made it, and as the cards that they leave. */

import { readMoves, writeMoves } from "./moves.ts";
import type { Mark } from "./solver.ts";
import { type Table, withTable } from "./table.ts";
import type { Link, Move, View } from "./types.ts";

/** The actions that led from the deal to a table's position. */
export function actionsOf(table: Table): Move[][] {
  const { tryStart, cursor } = table.view;
  return table.actions.split(" ").slice(tryStart, cursor).map(readMoves);
}

/** Where a line of moves from the deal leaves a game. */
export interface Parting {
  /** The game's actions. If the line leaves within one, that one is cut in two. */
  actions: string;
  /** Among those, where the game stood and where the line leaves it. */
  end: number;
  cursor: number;
  /** The line's moves from there. */
  rest: Move[];
}

export function partingOf(table: Table, line: Move[]): Parting {
  const actions = table.actions.split(" ");
  let { tryStart: cursor, cursor: end } = table.view;
  let rest = line;
  for (const moves of actionsOf(table)) {
    const differs = moves.findIndex((move, index) => move !== rest[index]);
    if (differs === 0) break;
    rest = rest.slice(differs < 0 ? moves.length : differs);
    cursor++;
    if (differs < 0) continue;
    actions.splice(cursor - 1, 1, writeMoves(moves.slice(0, differs)), writeMoves(moves.slice(differs)));
    end++;
    break;
  }
  return { actions: actions.join(" "), end, cursor, rest };
}

export function movesOf(link: Link): Move[] {
  return withTable(link, actionsOf).flat();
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
