/** The ways in which records are put into the database. */

import type { BundleKey, SaveRow, Transaction } from "./database.ts";
import type { Result, Save } from "./formats.ts";
import { isResult, joinAll } from "./results.ts";
import { isUnderWay } from "./saves.ts";

export function rowOf(save: Save, finishedAt = save.playedAt): SaveRow {
  return isUnderWay(save) ? { save, underWayAt: save.playedAt } : { save, finishedAt };
}

export async function putDamaged(transaction: Transaction, record: unknown): Promise<string> {
  return transaction
    .objectStore("damaged")
    .put(true, typeof record === "string" ? record : JSON.stringify(record));
}

/** Joins results that share a bundle with those stored in it, and returns what it held before. */
export async function addToBundle(
  transaction: Transaction,
  key: BundleKey,
  results: Result[],
): Promise<Result[]> {
  const store = transaction.objectStore("results");
  const stored = [(await store.get(key)) ?? []].flat();
  const known = stored.filter(isResult);
  if (known.length < stored.length) await putDamaged(transaction, stored);
  await store.put(joinAll([...known, ...results]), key);
  return known;
}
