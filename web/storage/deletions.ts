/** A deletion is a record, so that it can travel. It takes only what the deleting device had seen. */

import { type BundleKey, bundleKey, type Stores } from "./database.ts";
import { type Group, groups } from "./groups.ts";
import { addsNothing, joinResults } from "./join-results.ts";
import { resultKey } from "./results.ts";
import type { Deletion, Result, Save } from "./schemas.ts";
import { covers, joinVersions, versionOf } from "./versions.ts";

/** They are bundled like results, in the `profile` store, where a page of the last release leaves them alone. */
export async function allDeletions({ profile }: Stores<IDBTransactionMode>): Promise<Deletion[]> {
  return (await profile.getAll(IDBKeyRange.lowerBound([]))).flat() as Deletion[];
}

export async function deletionOf(stores: Stores, record: Save | Result): Promise<Deletion | undefined> {
  const bundle = await readDeletions(stores, bundleKey(record.deal));
  return bundle.find((deletion) => resultKey(deletion) === resultKey(record));
}

export async function addDeletions(stores: Stores, deletions: Deletion[]): Promise<void> {
  const add = async (group: Group<Deletion>): Promise<void> => {
    const key = bundleKey(group[0].deal);
    const ofDeals = groups([...(await readDeletions(stores, key)), ...group], resultKey);
    const joined = ofDeals.map((same) => same.reduce(joinDeletions));
    await stores.profile.put(joined, key);
  };
  await Promise.all(groups(deletions, ({ deal }) => `${bundleKey(deal)}`).map(add));
}

export function deletionFor({ deal, kind }: Save | Result, saves: Save[], result?: Result): Deletion {
  const version = joinVersions(...saves.map(versionOf));
  return { deal, kind: kind === "position" ? kind : "link", version, ...(result && { result }) };
}

export function deletesSave(deletion: Deletion | undefined, save: Save): boolean {
  return deletion !== undefined && save.actions !== "" && covers(deletion.version, versionOf(save));
}

export function deletesResult(deletion: Deletion | undefined, result: Result): boolean {
  const deleted = deletion?.result;
  return deleted !== undefined && addsNothing({ ...result, kind: deleted.kind }, deleted);
}

/** A result made after a deletion is of the next generation, which that deletion does not take. */
export function madeAfter(deletion: Deletion | undefined, result: Result): Result {
  return deletion?.result ? { ...result, generation: (deletion.result.generation ?? 0) + 1 } : result;
}

function joinDeletions(a: Deletion, b: Deletion): Deletion {
  const result = a.result && b.result ? joinResults(a.result, b.result) : (a.result ?? b.result);
  return { ...a, version: joinVersions(a.version, b.version), ...(result && { result }) };
}

async function readDeletions({ profile }: Stores, key: BundleKey): Promise<Deletion[]> {
  return ((await profile.get(key)) ?? []) as Deletion[];
}
