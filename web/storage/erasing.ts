/** Deleting, at the player's wish. Each returns whether the database did it too, and not only this tab. */

import type { Deal } from "../engine/types.ts";
import { bundleKey, PROFILE, readProfile, STORES, type Transaction } from "./database.ts";
import { NOTE } from "./journal.ts";
import { local, localKeys, VERSION_1 } from "./local.ts";
import type { Records } from "./records.ts";
import { isResult, resultKey } from "./results.ts";
import type { Write } from "./writes.ts";

/** The moves go, and the deal's result stays. */
export function deleteSave(records: Records, id: string): Promise<boolean> {
  return erase(
    records,
    (transaction) => transaction.objectStore("saves").delete(id),
    () => records.forget(id),
  );
}

/** The player's result for a deal, and every attempt of theirs at it. */
export async function deleteGame(records: Records, deal: Deal): Promise<boolean> {
  const attempts = (await records.savesOf(deal.link)).filter(({ kind }) => kind !== "position");
  const work = async (transaction: Transaction): Promise<void> => {
    const store = transaction.objectStore("results");
    const bundle = [(await store.get(bundleKey(deal))) ?? []].flat();
    const others = bundle.filter((result) => !isResult(result) || resultKey(result) !== deal.link);
    await store.put(others, bundleKey(deal));
    for (const { id } of attempts) await transaction.objectStore("saves").delete(id);
  };
  return erase(records, work, () => {
    dropUnsaved(records, ({ result }) => result !== undefined && resultKey(result) === deal.link);
    for (const { id } of attempts) records.forget(id);
  });
}

/** Saved games, settings and the marks of help stay. */
export function resetStatistics(records: Records): Promise<boolean> {
  return erase(
    records,
    (transaction) => transaction.objectStore("results").clear(),
    () => dropUnsaved(records, ({ result }) => result !== undefined),
  );
}

export function eraseEverything(records: Records): Promise<boolean> {
  const work = async (transaction: Transaction): Promise<void> => {
    const erasures = ((await readProfile(transaction)).erasures ?? 0) + 1;
    await Promise.all(STORES.map((store) => transaction.objectStore(store).clear()));
    await transaction.objectStore("profile").put({ erasures }, PROFILE);
  };
  return erase(records, work, (stored) => {
    for (const key of [...localKeys(VERSION_1), ...localKeys(NOTE)])
      local((storage) => storage.removeItem(key));
    // Otherwise this tab hears of it as the others do.
    if (!stored) records.forgetAll();
  });
}

async function erase(
  records: Records,
  fromDatabase: (transaction: Transaction) => Promise<unknown>,
  fromMemory: (stored: boolean) => void,
): Promise<boolean> {
  await records.settled();
  const stored = await records.connection.write(fromDatabase).then(
    () => true,
    () => false,
  );
  fromMemory(stored);
  await records.changed();
  return stored;
}

function dropUnsaved(records: Records, unwanted: (write: Write) => boolean): void {
  records.journal.drop(unwanted);
  records.unmigrated = records.unmigrated.filter((write) => !unwanted(write));
}
