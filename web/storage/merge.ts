/**
 * Adds records from elsewhere to the database. Every step keeps the greatest under some order, so
 * merging twice changes nothing, and devices that swap exports end the same in any order.
 */

import { addToBundle, bundleKey, rowOf, type Stores, savesOfDeal, updateProfile } from "./database.ts";
import type { Result, Save } from "./formats.ts";
import { joinAll, joinResults, resultKey } from "./results.ts";
import { isSave, leadsTo } from "./saves.ts";
import type { Incoming } from "./schemas.ts";
import { joinChoices } from "./settings.ts";

/** What became of the records that were offered. */
export interface Counts {
  added: number;
  /** They took the place of a record with less in it. */
  updated: number;
  known: number;
}

export interface Merged {
  saves: Counts;
  results: Counts;
}

/** Requests sent before any answer is awaited. */
const AT_ONCE = 250;

/** `onTable` is a save whose id must last. `progress` is given the share that is done. */
export async function merge(
  stores: Stores,
  { saves, results, helped, choices, milestones }: Incoming,
  onTable?: string,
  progress?: (share: number) => void,
): Promise<Merged> {
  const current = await updateProfile(stores, (profile) => {
    profile.choices = joinChoices(profile.choices, choices);
    profile.milestones = [...new Set([...(profile.milestones ?? []), ...milestones])];
    return profile.current;
  });
  const merged = { saves: { added: 0, updated: 0, known: 0 }, results: { added: 0, updated: 0, known: 0 } };
  const lasting = [current, onTable];
  const steps = [
    ...groups(joinAll(results), ({ deal }) => `${bundleKey(deal)}`).map(
      (bundle) => () => mergeResults(stores, bundle, merged.results),
    ),
    ...groups(saves, ({ deal }) => deal.link).map(
      (ofDeal) => () => mergeSaves(stores, ofDeal, lasting, merged.saves),
    ),
    ...helped.map((deal) => async () => stores.helped.put(true, deal)),
  ];
  for (let done = 0; done < steps.length; done += AT_ONCE) {
    progress?.(done / steps.length);
    await Promise.all(steps.slice(done, done + AT_ONCE).map((step) => step()));
  }
  return merged;
}

type Group<Item> = [Item, ...Item[]];

function groups<Item>(items: Item[], keyOf: (item: Item) => string): Group<Item>[] {
  const byKey = new Map<string, Group<Item>>();
  for (const item of items) {
    const key = keyOf(item);
    if (!byKey.get(key)?.push(item)) byKey.set(key, [item]);
  }
  return [...byKey.values()];
}

async function mergeResults(stores: Stores, offered: Group<Result>, counts: Counts): Promise<void> {
  const before = await addToBundle(stores, bundleKey(offered[0].deal), offered);
  const stored = new Map(before.map((result) => [resultKey(result), result]));
  for (const result of offered) {
    const known = stored.get(resultKey(result));
    const withKnown = (other: Result): string => JSON.stringify(joinResults(known ?? other, other));
    counts[!known ? "added" : withKnown(result) === withKnown(known) ? "known" : "updated"]++;
  }
}

async function mergeSaves(
  stores: Stores,
  offered: Group<Save>,
  lasting: (string | undefined)[],
  counts: Counts,
): Promise<void> {
  const store = stores.saves;
  const rows = await store.getAll(savesOfDeal(offered[0].deal.link));
  const stored = rows.map(({ save }) => save).filter(isSave);
  const kept = furthest([...stored, ...offered]);
  // A save takes over the id of one that it replaces, so that a tab with that game open follows it.
  const rank = ({ id }: Save): number => lasting.indexOf(id);
  let replaced = stored.filter((save) => !kept.includes(save)).sort((a, b) => rank(b) - rank(a));
  for (const save of kept) {
    const isNew = offered.includes(save);
    const covered = replaced.filter((old) => covers(save, old));
    replaced = replaced.filter((old) => !covered.includes(old));
    if (!isNew && covered.length === 0) continue;
    const [heir = save, ...others] = isNew ? covered : [save, ...covered].sort((a, b) => rank(b) - rank(a));
    for (const { id } of others) await store.delete(id);
    await store.put(rowOf({ ...save, id: heir.id }));
    if (isNew) counts[covered.length > 0 ? "updated" : "added"]++;
  }
  counts.known += offered.filter((save) => !kept.includes(save)).length;
}

/** The saves of one deal that no other covers. Of two that are alike, the first. */
function furthest(saves: Save[]): Save[] {
  return saves.reduce<Save[]>(
    (kept, save) =>
      kept.some((other) => covers(other, save))
        ? kept
        : [...kept.filter((other) => !covers(save, other)), save],
    [],
  );
}

/** Whether nothing is lost by keeping `further` in place of `save`. */
export function covers(further: Save, save: Save): boolean {
  if (ownerOf(further) !== ownerOf(save) || !leadsTo(save, further)) return false;
  return !leadsTo(further, save) || tieBreak(further, save) >= 0;
}

function ownerOf({ kind, arrivedWon }: Save): string {
  return arrivedWon ? "nobody" : kind === "position" ? "a friend" : "the player";
}

/** A total order on saves that stand alike. */
function tieBreak(a: Save, b: Save): number {
  const rest = ({ kind, tries }: Save): string =>
    `${kind} ${tries.map(({ seconds, hints, undos, playedOut, helped }) => [helped, playedOut, hints, undos, seconds])}`;
  return (
    a.playedAt - b.playedAt || a.seconds - b.seconds || Number(rest(a) > rest(b)) - Number(rest(a) < rest(b))
  );
}
