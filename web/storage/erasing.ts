/** Deleting, at the player's wish. Each returns whether the database did it too, and not only this tab. */

import { bundleKey, PROFILE, readProfile, STORES, type Transaction } from "./database.ts";
import type { Result } from "./formats.ts";
import type { Keeper } from "./keeper.ts";
import { local, localKeys, NOTE, VERSION_1 } from "./local.ts";
import type { Records } from "./records.ts";
import { isResult, resultKey } from "./results.ts";

/** The moves go, and the deal's result stays. */
export function deleteSave(records: Records, id: string): Promise<boolean> {
  return erase(
    records,
    (transaction) => transaction.objectStore("saves").delete(id),
    (keeper) => keeper.forget(id),
  );
}

/** A result, and every save that it is about. */
export async function deleteGame(records: Records, game: Result): Promise<boolean> {
  const { deal, kind } = game;
  const saves = await records.savesOf(deal.link);
  const attempts = saves.filter((save) => (save.kind === "position") === (kind === "position"));
  const work = async (transaction: Transaction): Promise<void> => {
    const store = transaction.objectStore("results");
    const bundle = [(await store.get(bundleKey(deal))) ?? []].flat();
    const others = bundle.filter((result) => !isResult(result) || resultKey(result) !== resultKey(game));
    await store.put(others, bundleKey(deal));
    for (const { id } of attempts) await transaction.objectStore("saves").delete(id);
  };
  return erase(records, work, (keeper) => {
    keeper.journal.drop(({ result }) => result !== undefined && resultKey(result) === resultKey(game));
    for (const { id } of attempts) keeper.forget(id);
  });
}

/** Saved games, settings and the marks of help stay. */
export function resetStatistics(records: Records): Promise<boolean> {
  return erase(
    records,
    (transaction) => transaction.objectStore("results").clear(),
    (keeper) => keeper.journal.drop(({ result }) => result !== undefined),
  );
}

export function eraseEverything(records: Records): Promise<boolean> {
  const work = async (transaction: Transaction): Promise<void> => {
    const erasures = ((await readProfile(transaction)).erasures ?? 0) + 1;
    await Promise.all(STORES.map((store) => transaction.objectStore(store).clear()));
    await transaction.objectStore("profile").put({ erasures }, PROFILE);
  };
  return erase(records, work, (keeper, stored) => {
    for (const key of [...localKeys(VERSION_1), ...localKeys(NOTE)])
      local((storage) => storage.removeItem(key));
    // Otherwise this tab hears of it as the others do.
    if (!stored) keeper.forgetAll();
  });
}

async function erase(
  records: Records,
  fromDatabase: (transaction: Transaction) => Promise<unknown>,
  fromMemory: (keeper: Keeper, stored: boolean) => void,
): Promise<boolean> {
  const keeper = await records.keeper();
  if (!keeper) return false;
  await keeper.journal.settled();
  const stored = await records.connection.write(fromDatabase).then(
    () => true,
    () => false,
  );
  fromMemory(keeper, stored);
  await keeper.changed();
  return stored;
}
