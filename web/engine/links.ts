/** Links, as the core reads and writes them. */

import { linkAfter, type Reading, readLink } from "#wasm/table";
import { Table } from "./table.ts";
import type { Deal, Link, Move } from "./types.ts";

export { dealLink, linkField, randomSeed, readLink, shortLink } from "#wasm/table";

export type BadReading = Extract<Reading, { problem: unknown }>;
export type GoodReading = Exclude<Reading, BadReading>;

/** For a link that the core wrote. */
export function dealOf(link: Link): Deal {
  const reading = readLink(link);
  if (reading.kind !== "link") throw new Error(`${link} is no deal`);
  return reading.deal;
}

/** The link to the position that legal moves lead to. */
export function linkWith(link: Link, moves: Move[]): Link {
  const table = Table.open(link);
  table.play(moves);
  const reached = table.link;
  table.free();
  return reached;
}

/** Whether a position is an earlier one, or was played on from it. */
export function playsOnFrom(link: Link, earlier: Link): boolean {
  const [later, before] = [readLink(link), readLink(earlier)];
  if (later.kind !== "link" || before.kind !== "link" || later.moves < before.moves) return false;
  return linkAfter(link, before.moves) === earlier;
}
