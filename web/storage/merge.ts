/** Adds records from elsewhere to the database. Merging twice changes nothing, and the order does not matter. */

import { loadSync, reconcile } from "../engine/sync.ts";
import { bundleKey, type Connection, type Stores, savesOfDeal } from "./database.ts";
import { addDeletions, allDeletions, deletesResult, deletesSave, madeAfter } from "./deletions.ts";
import { type Group, groups } from "./groups.ts";
import type { Incoming } from "./incoming.ts";
import { addsNothing, joinAll, joinResults, moreTelling } from "./join-results.ts";
import { resultKey } from "./results.ts";
import { readBundle, rowOf, updateProfile } from "./rows.ts";
import { isSave } from "./saves.ts";
import type { Deletion, Result, Save } from "./schemas.ts";
import { joinChoices } from "./settings.ts";
import { isTracked, newSitting, versionOf, withVersion } from "./versions.ts";

/** What became of the records that were offered, and how many that were here have been `removed`. */
interface Counts {
  added: number;
  /** They took the place of a record with less in it. */
  updated: number;
  known: number;
  /** They had been deleted here, and stay so. */
  deleted: number;
  removed: number;
}

export interface Merged {
  saves: Counts;
  results: Counts;
  /** The id of the save that now stands for the incoming `current`. */
  current?: string;
}

export interface MergeOptions {
  /** The id of the save on the table, which must last. */
  onTable?: string;
  /** Whether to bring back records that were deleted here. */
  restore?: boolean;
}

/** Requests sent before any answer is awaited. */
const AT_ONCE = 250;

/** Merges in one transaction. `progress` is given the share that is done. */
export async function merge(
  connection: Connection,
  incoming: Incoming,
  options: MergeOptions,
  progress?: (share: number) => void,
): Promise<Merged> {
  await loadSync();
  return connection.write((stores) => new Merge(stores, incoming, options).run(progress));
}

class Merge {
  private readonly merged: Merged = { saves: noCounts(), results: noCounts() };
  private deletions = new Map<string, Deletion>();
  /** The ids that other tabs and this one have open, the most wanted last. */
  private open: (string | undefined)[] = [];

  constructor(
    private readonly stores: Stores,
    private readonly incoming: Incoming,
    private readonly options: MergeOptions,
  ) {}

  async run(progress?: (share: number) => void): Promise<Merged> {
    const { stores } = this;
    const { saves, results, helped, choices, milestones, deletions } = this.incoming;
    await updateProfile(stores, (profile) => {
      profile.choices = joinChoices(profile.choices, choices);
      profile.milestones = [...new Set([...(profile.milestones ?? []), ...milestones])];
      this.open = [profile.current, this.options.onTable];
    });
    await addDeletions(stores, deletions);
    this.deletions = new Map((await allDeletions(stores)).map((each) => [resultKey(each), each]));
    const ofResults = [...joinAll(results), ...deletions.filter(({ result }) => result)];
    const ofSaves = [...saves, ...deletions.filter(({ version }) => version.length > 0)];
    const steps = [
      ...groups(ofResults, ({ deal }) => `${bundleKey(deal)}`).map((group) => () => this.mergeBundle(group)),
      ...groups(ofSaves, ({ deal }) => deal.link).map((group) => () => this.mergeDeal(group)),
      ...helped.map((deal) => async () => stores.helped.put(true, deal)),
    ];
    for (let done = 0; done < steps.length; done += AT_ONCE) {
      progress?.(done / steps.length);
      await Promise.all(steps.slice(done, done + AT_ONCE).map((step) => step()));
    }
    return this.merged;
  }

  private async mergeBundle(group: Group<Result | Deletion>): Promise<void> {
    const [key, counts] = [bundleKey(group[0].deal), this.merged.results];
    const kept = new Map<string, Result>();
    for (const result of await readBundle(this.stores, key)) {
      if (deletesResult(this.deletions.get(resultKey(result)), result)) counts.removed++;
      else kept.set(resultKey(result), result);
    }
    for (const result of group.filter((each) => "wins" in each)) {
      const deletion = this.deletions.get(resultKey(result));
      const known = kept.get(resultKey(result));
      const deleted = deletesResult(deletion, result);
      if (deleted && !this.options.restore) {
        counts.deleted++;
        continue;
      }
      const offered = deleted ? madeAfter(deletion, result) : result;
      counts[!known ? "added" : addsNothing(offered, known) ? "known" : "updated"]++;
      kept.set(resultKey(result), joinResults(known ?? result, offered));
    }
    await this.stores.results.put([...kept.values()], key);
  }

  private async mergeDeal(group: Group<Save | Deletion>): Promise<void> {
    const rows = await this.stores.saves.getAll(savesOfDeal(group[0].deal.link));
    const stored = rows.map(({ save }) => save).filter(isSave);
    stored.sort((a, b) => this.open.indexOf(b.id) - this.open.indexOf(a.id));
    const ownerOf = (save: Save): string => `${resultKey(save)} ${Boolean(save.arrivedWon)}`;
    const offered = group.filter((each) => "actions" in each);
    for (const saves of groups([...stored, ...offered], ownerOf)) await this.mergeSaves(saves, stored);
  }

  /** The stored saves come first, and the first to be replaced passes on its id, so that an open tab follows. */
  private async mergeSaves(met: Group<Save>, stored: Save[]): Promise<void> {
    const [deletion, counts] = [this.deletions.get(resultKey(met[0])), this.merged.saves];
    const isStored = (save: Save): boolean => stored.includes(save);
    const saves = met.map((save) =>
      this.options.restore && !isStored(save) && deletesSave(deletion, save)
        ? withVersion(save, versionOf(save), [[newSitting(), 1]])
        : save,
    );
    const at = (places: number[]): Save[] => saves.filter((_, place) => places.includes(place));
    const candidate = (save: Save) => ({ ...save, version: versionOf(save), tracked: isTracked(save) });
    const games =
      saves.length === 1 && !deletion
        ? [{ copies: [0], replaces: [] }]
        : reconcile({ saves: saves.map(candidate), deleted: deletion?.version ?? [] });
    for (const { copies, replaces } of games) {
      const all = at([...copies, ...replaces]);
      const [heir, ...others] = all.filter(isStored);
      const isNew = !at(copies).some(isStored);
      const game = at(copies).reduce(joinCopies);
      const id = heir?.id ?? game.id;
      for (const other of others) await this.stores.saves.delete(other.id);
      const imported = isNew || at(copies)[0]?.imported;
      if (isNew || JSON.stringify(game) !== JSON.stringify(heir))
        await this.stores.saves.put(rowOf({ ...game, id, imported }));
      if (isNew) counts[heir?.actions ? "updated" : "added"]++;
      counts.known += all.filter((save) => !isStored(save)).length - Number(isNew);
      if (all.some((save) => save.id === this.incoming.current)) this.merged.current = id;
    }
    const lasting = at(games.flatMap(({ copies, replaces }) => [...copies, ...replaces]));
    for (const save of saves.filter((each) => !lasting.includes(each))) {
      counts[isStored(save) ? "removed" : "deleted"]++;
      await this.stores.saves.delete(save.id);
    }
  }
}

function noCounts(): Counts {
  return { added: 0, updated: 0, known: 0, deleted: 0, removed: 0 };
}

/** The greater of each count, and each mark that either has. */
function most<Tally extends object>(a: Tally, b: Tally | undefined): Tally {
  const entries = [...Object.entries(a), ...Object.entries(b ?? {})];
  return { ...a, ...Object.fromEntries(entries.sort(([, x], [, y]) => x - y)) };
}

/** Two saves that stand alike. Whatever was spent on either is spent. */
function joinCopies(a: Save, b: Save): Save {
  const joined = {
    ...b,
    ...a,
    kind: moreTelling(a.kind, b.kind),
    tries: a.tries.map((each, index) => most(each, b.tries[index])),
    spent: a.spent ? most(a.spent, b.spent) : b.spent,
    seconds: Math.max(a.seconds, b.seconds),
    playedAt: Math.max(a.playedAt, b.playedAt),
  };
  return a.descent || b.descent ? withVersion(joined, versionOf(a), versionOf(b)) : joined;
}
