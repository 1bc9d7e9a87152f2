/** Room in the browser's storage: asking to keep it, and making some when there is none. */

import { type Connection, readProfile } from "./database.ts";
import { updateProfile } from "./rows.ts";

/** Firefox puts the question to the player. Other browsers answer by how much the site is used, and may relent. */
const ASK_AGAIN_MS = 30 * 86_400_000;

/** The bytes to free after each failure in a row. If these do not help, more would be lost in vain. */
const ROUNDS = [16_000, 64_000, 256_000];

let usedBefore = Infinity;

/** Asks the browser not to clear the records when the device is short of room. */
export async function askToPersist(connection: Connection): Promise<void> {
  try {
    if (await navigator.storage.persisted()) return;
    const due = await connection.write((stores) =>
      updateProfile(stores, (profile) => {
        if (Math.abs(Date.now() - (profile.askedToPersistAt ?? 0)) < ASK_AGAIN_MS) return false;
        profile.askedToPersistAt = Date.now();
        return true;
      }),
    );
    if (due) await navigator.storage.persist();
  } catch {
    // There is nobody to ask on plain http, and nothing to keep without a database.
  }
}

/** Whether the database is there, and no move has ever counted in it. */
export async function isEmpty(connection: Connection): Promise<boolean> {
  return (await connection.read(({ results }) => results.count())) === 0;
}

/** Deletes the moves of the oldest finished games, but never the one on the table. Returns whether any went. */
export async function evict(
  connection: Connection,
  onTable: string | undefined,
  failures: number,
): Promise<boolean> {
  const wanted = ROUNDS[failures - 1];
  // Chromium may give no room back until it next compacts the database.
  const used = (await globalThis.navigator?.storage?.estimate?.())?.usage;
  if (!wanted || (failures > 1 && used !== undefined && used >= usedBefore)) return false;
  usedBefore = used ?? Infinity;
  return connection.write(async (stores) => {
    const spared = [onTable, (await readProfile(stores)).current];
    let freed = 0;
    for await (const cursor of stores.saves.index("finished")) {
      if (spared.includes(cursor.primaryKey)) continue;
      freed += JSON.stringify(cursor.value).length;
      await cursor.delete();
      if (freed >= wanted) break;
    }
    return freed > 0;
  });
}
