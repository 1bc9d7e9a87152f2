/** Deleting, at the player's wish. Each returns whether the database did it too, and not only this tab. */

import { Copies } from "./copies.ts";
import { answerWithin, bundleKey, localKeys, readProfile, type Stores, VERSION_1 } from "./database.ts";
import { addDeletions, deletionFor } from "./deletions.ts";
import type { Records } from "./records.ts";
import { isResult, resultKey } from "./results.ts";
import { readBundle, updateProfile } from "./rows.ts";
import type { Result, Save } from "./schemas.ts";
import type { Write } from "./writes.ts";

/** The deal's result stays. If this was the player's only game of it, the deal has been given up. */
export async function deleteSave(records: Records, id: string): Promise<boolean> {
  const save = await records.save(id);
  if (!save) return true;
  const { deal, kind, playedAt } = save;
  const games = (await records.savesOf(deal.link)).filter((each) => each.kind !== "position" && each.actions);
  if (games.length === 1 && games[0]?.id === id && !deal.fromPosition) {
    records.addResult({ deal, kind, playedAt, lostAt: Date.now(), score: 0, wins: [] });
  }
  const work = (stores: Stores): Promise<void> => remove(stores, save, [id]);
  return erase(records, work, (write) => write.save?.id === id);
}

/** A result, and every save that it is about. */
export async function deleteGame(records: Records, game: Result): Promise<boolean> {
  const isOfGame = (record: Save | Result | undefined): boolean =>
    record !== undefined && resultKey(record) === resultKey(game);
  const ids = (await records.savesOf(game.deal.link)).filter(isOfGame).map(({ id }) => id);
  const work = async (stores: Stores): Promise<void> => {
    const bundle = await readBundle(stores, bundleKey(game.deal));
    const others = bundle.filter((result) => !isOfGame(result));
    await stores.results.put(others, bundleKey(game.deal));
    await remove(stores, game, ids, bundle.find(isOfGame));
  };
  return erase(records, work, ({ save, result }) => isOfGame(save ?? result));
}

/** Saved games, settings and the marks of help stay. */
export function resetStatistics(records: Records): Promise<boolean> {
  const work = async (stores: Stores): Promise<void> => {
    const results = (await stores.results.getAll()).flat().filter(isResult);
    const deletions = results.map((result) => deletionFor(result, [], result));
    await addDeletions(stores, deletions);
    await stores.results.clear();
  };
  return erase(records, work, ({ result }) => result !== undefined);
}

/** This is about one device, so it leaves no record to travel. */
export async function eraseEverything(records: Records): Promise<boolean> {
  const stored = await erase(records, async (stores) => {
    const { erasures = 0 } = await readProfile(stores);
    await Promise.all(Object.values(stores).map((store) => store.clear()));
    await updateProfile(stores, (profile) => Object.assign(profile, { erasures: erasures + 1 }));
  });
  for (const key of localKeys(VERSION_1)) localStorage.removeItem(key);
  const copies = new Copies(records.connection.name);
  for (const { key } of (await answerWithin(copies.all())) ?? []) copies.delete(key);
  // Otherwise this tab has heard of it as the others do.
  if (!stored) records.forgetAll();
  return stored;
}

async function remove(stores: Stores, game: Save | Result, ids: string[], result?: Result): Promise<void> {
  const rows = await Promise.all(ids.map((id) => stores.saves.get(id)));
  const saves = rows.flatMap((row) => row?.save ?? []);
  await addDeletions(stores, [deletionFor(game, saves, result)]);
  for (const id of ids) await stores.saves.delete(id);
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
