/** What play asks to have stored, and how each write meets what other tabs have stored meanwhile. */

import type { Link } from "../engine/types.ts";
import { addToBundle, bundleKey, putDamaged, rowOf, type Stores, updateProfile } from "./database.ts";
import type { Choices, Result, Save } from "./formats.ts";
import { isSave, isUnderWay, leadsTo, lineOf } from "./saves.ts";
import { joinChoices } from "./settings.ts";

/** Plain data, with one of these fields or more. Repeating a write changes nothing. */
export interface Write {
  save?: Save;
  /** The save's line when this tab and the database last agreed on it. */
  base?: string;
  result?: Result;
  helped?: Link;
  choices?: Choices;
  milestone?: string;
  current?: string;
  /** The id of a save to set aside. */
  damaged?: string;
}

/** Returns the writes that gave way to another tab: all of them, if it has erased everything since `erasures`. */
export function applyWrites(stores: Stores, writes: Write[], erasures = Infinity): Promise<Write[]> {
  return updateProfile(stores, async (profile) => {
    if ((profile.erasures ?? 0) > erasures) return writes;
    const overruled: Write[] = [];
    for (const write of writes) {
      const { save, base, result, helped, choices, milestone, current, damaged } = write;
      if (save && !(await putSave(stores, save, base))) overruled.push(write);
      if (result) await addToBundle(stores, bundleKey(result.deal), [result]);
      if (helped) await stores.helped.put(true, helped);
      if (choices) profile.choices = joinChoices(profile.choices, choices);
      if (milestone) profile.milestones = [...new Set(profile.milestones).add(milestone)];
      if (current) profile.current = current;
      if (damaged) {
        const row = await stores.saves.get(damaged);
        if (row) await putDamaged(stores, row.save);
        await stores.saves.delete(damaged);
      }
    }
    return overruled;
  });
}

/** Returns false if another tab has played on in this game, or deleted it. */
async function putSave({ saves }: Stores, save: Save, base: string | undefined): Promise<boolean> {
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
