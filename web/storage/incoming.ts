/** Reads records that come from outside. Each `read` function throws if its record is damaged. */

import * as v from "valibot";
import { dealOf } from "../engine/links.ts";
import { withTable } from "../engine/table.ts";
import type { Deal, Link } from "../engine/types.ts";
import { joinResults } from "./join-results.ts";
import { isSave, saveId } from "./saves.ts";
import { type Deletion, DeletionShape, type Result, ResultShape, type Save, SaveShape } from "./schemas.ts";
import type { Choices } from "./settings.ts";

/** Records that have been checked, and can be merged. */
export interface Incoming {
  saves: Save[];
  results: Result[];
  helped: Link[];
  choices: Choices;
  milestones: string[];
  deletions: Deletion[];
  /** The id of the one among the saves that is to be opened. */
  current?: string;
}

export function nothingIncoming(): Incoming {
  return { saves: [], results: [], helped: [], choices: {}, milestones: [], deletions: [] };
}

export function readSave(record: unknown): Save {
  const { arrivedWon, ...parsed } = v.parse(SaveShape, record);
  const deal = readDeal(parsed.deal);
  const save = { id: saveId(deal.link), ...parsed, deal, ...(arrivedWon && { arrivedWon }) };
  if (!isSave(save)) throw new Error("tries and restarts differ");
  // The replay has the last word on how the game stands, and on the spelling that merging compares.
  return withTable(save, ({ actions, view: { status, founded } }) => ({ ...save, actions, status, founded }));
}

export function readResult(record: unknown): Result {
  const parsed = v.parse(ResultShape, record);
  const result = { ...parsed, deal: readDeal(parsed.deal) };
  return joinResults(result, result);
}

export function readDeletion(record: unknown): Deletion {
  const { result, ...deletion } = v.parse(DeletionShape, record);
  return { ...deletion, deal: readDeal(deletion.deal), ...(result && { result: readResult(result) }) };
}

export function readMilestone(name: unknown): string {
  return v.parse(v.pipe(v.string(), v.regex(/^[a-z\d-]{1,40}$/)), name);
}

export function readDeal(link: unknown): Deal {
  const deal = dealOf(v.parse(v.string(), link));
  if (deal.link !== link) throw new Error("this is not a deal's own link");
  return deal;
}

export function formatOf(record: unknown): number | undefined {
  return v.is(v.object({ v: v.number() }), record) ? record.v : undefined;
}
