/** Checks records that come from outside, and gives them the form in which they are stored. */

import * as v from "valibot";
import { countRestarts } from "../engine/actions.ts";
import { readPlainLink } from "../engine/links.ts";
import { Table } from "../engine/table.ts";
import type { Deal, Link } from "../engine/types.ts";
import type { Choices, Result, Save } from "./formats.ts";
import { joinResults } from "./results.ts";
import { saveId } from "./saves.ts";
import type { PortableResult, PortableSave } from "./schemas.ts";

/** Records that have been checked, and can be merged. */
export interface Intake {
  saves: Save[];
  results: Result[];
  helped: Link[];
  choices: Choices;
  milestones?: string[];
}

/** Each of these throws if the record is damaged. */
export function takeSave(portable: PortableSave): Save {
  const { kind, actions, cursor, tries, arrivedWon, seconds, playedAt } = portable;
  const deal = takeDeal(portable.deal);
  if (tries.length !== countRestarts(actions) + 1) throw new Error("the tries do not match the restarts");
  const table = Table.restore(deal.link, actions, cursor);
  // The replay has the last word on how the game stands, and on the spelling that merging compares.
  const { status, founded } = table.view;
  const spelled = table.actions;
  table.free();
  const standing = { status, founded, seconds, playedAt, ...(arrivedWon && { arrivedWon }) };
  return { id: saveId(deal.link), deal, kind, actions: spelled, cursor, tries, ...standing };
}

export function takeResult(portable: PortableResult): Result {
  const result = { ...portable, deal: takeDeal(portable.deal) };
  return joinResults(result, result);
}

export function takeDeal(link: unknown): Deal {
  const reading = readPlainLink(v.parse(v.string(), link));
  if (!reading || reading.deal.link !== link) throw new Error("this is not a deal's own link");
  return reading.deal;
}
