/** What play asks to have stored, and how each request meets what other tabs have stored meanwhile. */

import { bundleKey, PROFILE, readProfile, type Transaction } from "./database.ts";
import type { Save } from "./formats.ts";
import { leadsTo } from "./leads-to.ts";
import type { Write } from "./memory.ts";
import { joinMilestones } from "./milestones.ts";
import { addToBundle, putDamaged, rowOf } from "./rows.ts";
import { isSave, isUnderWay, lineOf } from "./saves.ts";
import { joinChoices } from "./settings.ts";

/** Returns the writes that gave way to another tab: all of them, if it has erased everything since `erasures`. */
export async function applyWrites(
  transaction: Transaction,
  writes: Write[],
  erasures = Infinity,
): Promise<Write[]> {
  const profile = await readProfile(transaction);
  if ((profile.erasures ?? 0) > erasures) return writes;
  const saves = transaction.objectStore("saves");
  const overruled: Write[] = [];
  for (const write of writes) {
    const { save, base, result, helped, choices, milestone, current, damaged } = write;
    if (save && !(await putSave(transaction, save, base))) overruled.push(write);
    if (result) await addToBundle(transaction, bundleKey(result.deal), [result]);
    if (helped) await transaction.objectStore("helped").put(true, helped);
    if (choices) profile.choices = joinChoices(profile.choices, choices);
    if (milestone) profile.milestones = joinMilestones(profile.milestones, [milestone]);
    if (current) profile.current = current;
    if (damaged) {
      const row = await saves.get(damaged);
      if (row) await putDamaged(transaction, row.save);
      await saves.delete(damaged);
    }
  }
  await transaction.objectStore("profile").put(profile, PROFILE);
  return overruled;
}

/** Returns false if another tab has played on in this game, or deleted it. */
async function putSave(transaction: Transaction, save: Save, base: string | undefined): Promise<boolean> {
  const saves = transaction.objectStore("saves");
  const put = async (kept: Save): Promise<void> => {
    // Later than every other, so that a wrong clock cannot make it the first to be evicted.
    const last = isUnderWay(kept) ? undefined : await saves.index("finished").openKeyCursor(null, "prev");
    await saves.put(rowOf(kept, Math.max(kept.playedAt, (last?.key ?? 0) + 1)));
  };
  const stored = (await saves.get(save.id))?.save;
  const moved = lineOf(save) !== base;
  if (!isSave(stored)) {
    if (moved) await put(save);
    return moved;
  }
  if (lineOf(stored) === lineOf(save)) {
    if (stored.playedAt !== save.playedAt || stored.seconds <= save.seconds) await put(save);
    return true;
  }
  const upToDate = base === undefined ? stored.playedAt <= save.playedAt : lineOf(stored) === base;
  if (upToDate || (moved && base !== undefined && leadsTo(stored, save))) {
    await put(save);
    return true;
  }
  // Two tabs have played on in different ways, and each way is kept.
  if (moved && !leadsTo(save, stored)) await put({ ...save, id: `${save.id}.${stored.playedAt}` });
  return false;
}
