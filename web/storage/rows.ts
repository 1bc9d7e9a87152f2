/** The steps that all who write to the database share. */

import { type BundleKey, PROFILE, type Profile, readProfile, type SaveRow, type Stores } from "./database.ts";
import { isResult } from "./results.ts";
import { isUnderWay } from "./saves.ts";
import type { Result, Save } from "./schemas.ts";

export async function updateProfile<Value>(
  stores: Stores,
  update: (profile: Profile) => Value | Promise<Value>,
): Promise<Value> {
  const profile = await readProfile(stores);
  const value = await update(profile);
  await stores.profile.put(profile, PROFILE);
  return value;
}

export function rowOf(save: Save, finishedAt = save.playedAt): SaveRow {
  return isUnderWay(save) ? { save, underWayAt: save.playedAt } : { save, finishedAt };
}

export async function putDamaged({ damaged }: Stores, record: unknown): Promise<void> {
  await damaged.put(true, typeof record === "string" ? record : JSON.stringify(record));
}

/** A bundle with anything damaged in it is set aside, and its good results are returned. */
export async function readBundle(stores: Stores, key: BundleKey): Promise<Result[]> {
  const stored = [(await stores.results.get(key)) ?? []].flat();
  const good = stored.filter(isResult);
  if (good.length < stored.length) await putDamaged(stores, stored);
  return good;
}
