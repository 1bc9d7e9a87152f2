/** Deleting, at the player's wish. Each returns whether the database did it too, and not only this tab. */

import {
  bundleKey,
  localKeys,
  readProfile,
  type Stores,
  UNSAVED,
  updateProfile,
  VERSION_1,
} from "./database.ts";
import type { Result } from "./formats.ts";
import type { Records } from "./records.ts";
import { isResult, resultKey } from "./results.ts";
import type { Write } from "./writes.ts";

/** The moves go, and the deal's result stays. */
export function deleteSave(records: Records, id: string): Promise<boolean> {
  return erase(
    records,
    ({ saves }) => saves.delete(id),
    ({ save }) => save?.id === id,
  );
}

/** A result, and every save that it is about. */
export async function deleteGame(records: Records, game: Result): Promise<boolean> {
  const isOfGame = (record: Pick<Result, "deal" | "kind"> | undefined): boolean =>
    record !== undefined && resultKey(record) === resultKey(game);
  const attempts = (await records.savesOf(game.deal.link)).filter(isOfGame);
  const work = async ({ saves, results }: Stores): Promise<void> => {
    const bundle = [(await results.get(bundleKey(game.deal))) ?? []].flat();
    const others = bundle.filter((result) => !isResult(result) || !isOfGame(result));
    await results.put(others, bundleKey(game.deal));
    for (const { id } of attempts) await saves.delete(id);
  };
  return erase(records, work, ({ save, result }) => isOfGame(save ?? result));
}

/** Saved games, settings and the marks of help stay. */
export function resetStatistics(records: Records): Promise<boolean> {
  return erase(
    records,
    ({ results }) => results.clear(),
    ({ result }) => result !== undefined,
  );
}

export async function eraseEverything(records: Records): Promise<boolean> {
  const stored = await erase(records, async (stores) => {
    const { erasures = 0 } = await readProfile(stores);
    await Promise.all(Object.values(stores).map((store) => store.clear()));
    await updateProfile(stores, (profile) => Object.assign(profile, { erasures: erasures + 1 }));
  });
  for (const key of [...localKeys(VERSION_1), ...localKeys(UNSAVED)]) localStorage.removeItem(key);
  // Otherwise this tab has heard of it as the others do.
  if (!stored) records.forgetAll();
  return stored;
}

async function erase(
  records: Records,
  work: (stores: Stores) => Promise<unknown>,
  deleted = (_: Write) => false,
): Promise<boolean> {
  await records.settled();
  const stored = await records.connection.write(work).then(
    () => true,
    () => false,
  );
  records.forget(deleted);
  await records.changed();
  return stored;
}
