/** What play asks to have stored, and how each write meets what other tabs have stored meanwhile. */

import { countRestarts, startsWith } from "../engine/actions.ts";
import type { Link } from "../engine/types.ts";
import { bundleKey, type Stores } from "./database.ts";
import { deletesSave, deletionOf, madeAfter } from "./deletions.ts";
import { joinAll } from "./join-results.ts";
import { putDamaged, readBundle, rowOf, updateProfile } from "./rows.ts";
import { isSave, isUnderWay, lineOf } from "./saves.ts";
import type { Result, Save } from "./schemas.ts";
import { type Choices, joinChoices } from "./settings.ts";
import { covers, versionOf, withVersion } from "./versions.ts";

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

const REMEMBERED_TABS = 30;

/**
 * Returns the writes that gave way to another tab: all of them, if it has erased everything since `erasures`.
 * @lazy
 */
export function applyWrites(
  stores: Stores,
  writes: Write[],
  confirmed: Record<string, number>,
  erasures = Infinity,
): Promise<Write[]> {
  return updateProfile(stores, async (profile) => {
    if ((profile.erasures ?? 0) > erasures) return writes;
    const others = Object.entries(profile.confirmed ?? {}).filter(([tab]) => !(tab in confirmed));
    profile.confirmed = { ...Object.fromEntries(others.slice(-REMEMBERED_TABS)), ...confirmed };
    const overruled: Write[] = [];
    for (const write of writes) {
      const { save, base, result, helped, choices, milestone, current, damaged } = write;
      if (save && !(await putSave(stores, save, base))) overruled.push(write);
      if (result) await putResult(stores, result);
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

/**
 * Every move adds a result, and a queue that cannot be emptied must not grow with each.
 * @lazy
 */
export function joinWrites(queue: Map<string, Write>): void {
  const results = joinAll([...queue.values()].flatMap(({ result }) => result ?? []));
  for (const [key, { result }] of queue) if (result) queue.delete(key);
  for (const result of results) queue.set(`${Math.random()}`, { result });
}

async function putResult(stores: Stores, result: Result): Promise<void> {
  const key = bundleKey(result.deal);
  const [bundle, deletion] = await Promise.all([readBundle(stores, key), deletionOf(stores, result)]);
  await stores.results.put(joinAll([...bundle, madeAfter(deletion, result)]), key);
}

/** Returns false if another tab has played on in this game, or deleted it. */
async function putSave(stores: Stores, save: Save, base: string | undefined): Promise<boolean> {
  const { saves } = stores;
  const put = async (kept: Save): Promise<true> => {
    // Later than every other, so that a wrong clock cannot make it the first to be evicted.
    const last = isUnderWay(kept) ? undefined : await saves.index("finished").openKeyCursor(null, "prev");
    await saves.put(rowOf(kept, Math.max(kept.playedAt, (last?.key ?? 0) + 1)));
    return true;
  };
  const stored = (await saves.get(save.id))?.save;
  if (!isSave(stored)) {
    if (deletesSave(await deletionOf(stores, save), save)) return false;
    // The browser may have emptied the database, and the deal's mark with it.
    if (save.tries.some(({ helped }) => helped)) await stores.helped.put(true, save.deal.link);
    return put(save);
  }
  const [ours, theirs] = [versionOf(save), versionOf(stored)];
  const heir = covers(ours, theirs) ? save : withVersion(save, ours, theirs);
  if (lineOf(stored) === lineOf(save)) {
    const playedAt = Math.max(stored.playedAt, save.playedAt);
    return (stored.playedAt === save.playedAt && stored.seconds > save.seconds) || put({ ...heir, playedAt });
  }
  const moved = lineOf(save) !== base;
  const upToDate = base === undefined ? stored.playedAt <= save.playedAt : lineOf(stored) === base;
  if (upToDate || (moved && base !== undefined && leadsTo(stored, save))) return put(heir);
  // Two tabs have played on in different ways, and each way is kept.
  if (moved && !leadsTo(save, stored)) await put({ ...save, id: `${save.id}.${stored.playedAt}` });
  return false;
}

/** Whether `further` has every action of `save`, and stands no earlier. A restart is no progress until it wins. */
function leadsTo(save: Save, further: Save): boolean {
  const restarts = ({ actions, cursor }: Save): number => countRestarts(actions, cursor);
  return (
    startsWith(further.actions, save.actions) &&
    save.cursor <= further.cursor &&
    (save.actions === "" || further.status === "won" || restarts(save) === restarts(further))
  );
}
