/** Takes back the games that a tab of an earlier release set aside, because it could not read their actions. */

import { viewOf } from "../engine/table.ts";
import { orNothing } from "./database.ts";
import type { Records } from "./records.ts";
import { rowOf } from "./rows.ts";
import { isSave } from "./saves.ts";
import type { Save } from "./schemas.ts";

export async function takeBackSetAside(records: Records): Promise<void> {
  const texts = (await records.connection.read(({ damaged }) => damaged.getAllKeys())) ?? [];
  const readable = texts.flatMap((text) => orNothing(() => [{ text, save: replayed(text) }]) ?? []);
  if (readable.length === 0) return;
  await records.connection.write(async ({ saves, damaged }) => {
    for (const { text, save } of readable) {
      // A tab that still had the game on its table has stored it again.
      if (!(await saves.getKey(save.id))) await saves.put(rowOf(save));
      await damaged.delete(text);
    }
  });
}

function replayed(text: string): Save {
  const save = JSON.parse(text) as Save;
  if (!isSave(save)) throw new Error("this is no save");
  viewOf(save);
  return save;
}
