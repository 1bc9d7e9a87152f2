/** Asks the browser not to clear the records when the device is short of room. */

import { PROFILE, readProfile } from "./database.ts";
import type { Records } from "./records.ts";

/** Firefox puts the question to the player. Other browsers answer by how much the site is used, and may relent. */
const ASK_AGAIN_MS = 30 * 86_400_000;

export async function askToPersist(records: Records): Promise<void> {
  try {
    if (await navigator.storage.persisted()) return;
    const due = await records.connection.write(async (transaction) => {
      const profile = await readProfile(transaction);
      if (Math.abs(Date.now() - (profile.askedToPersistAt ?? 0)) < ASK_AGAIN_MS) return false;
      await transaction.objectStore("profile").put({ ...profile, askedToPersistAt: Date.now() }, PROFILE);
      return true;
    });
    if (due) await navigator.storage.persist();
  } catch {
    // There is nobody to ask on plain http, and nothing to keep without a database.
  }
}

/** Whether the database is there, and no move has ever counted in it. */
export async function isEmpty({ connection }: Records): Promise<boolean> {
  return (await connection.tryToRead((transaction) => transaction.objectStore("results").count())) === 0;
}
