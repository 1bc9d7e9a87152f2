/** Makes room when the browser has none left. Only the moves of finished games go, the oldest first. */

import { type Connection, readProfile } from "./database.ts";

/** How much goes after each failure in a row, from about ten games. Beyond that, more would be lost in vain. */
const ROUNDS = [16_000, 64_000, 256_000];

let usedBefore = Infinity;

/** Returns whether anything went. Results, games under way and the game on the table always stay. */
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
  return connection.write(async (transaction) => {
    const spared = [onTable, (await readProfile(transaction)).current];
    let freed = 0;
    for await (const cursor of transaction.objectStore("saves").index("finished")) {
      if (spared.includes(cursor.primaryKey)) continue;
      freed += JSON.stringify(cursor.value).length;
      await cursor.delete();
      if (freed >= wanted) break;
    }
    return freed > 0;
  });
}
