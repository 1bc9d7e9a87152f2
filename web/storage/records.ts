/** A player's records. Play never waits for a write, and carries on in memory when there is no storage. */

import { isAtDeal } from "../engine/actions.ts";
import { dealOf } from "../engine/links.ts";
import type { Link } from "../engine/types.ts";
import {
  answerWithin,
  bundleKey,
  Connection,
  localKeys,
  orNothing,
  readProfile,
  type SaveRow,
  type Stores,
  savesOfDeal,
  VERSION_1,
  within,
} from "./database.ts";
import { isResult, resultKey } from "./results.ts";
import { isSave, isUnderWay, lineOf } from "./saves.ts";
import type { Result, Save } from "./schemas.ts";
import { type Choices, choose, joinChoices, type Settings, settingsOf } from "./settings.ts";
import { newSitting, versionOf, withVersion } from "./versions.ts";
import { valuesOf, WriteQueue } from "./write-queue.ts";
import type { Write } from "./writes.ts";

/** The first three are about the game on the table. */
export type Change =
  | { type: "save"; save: Save }
  | { type: "removed"; id: string }
  | { type: "helped"; deal: Link }
  | { type: "settings" }
  | { type: "erased" };

type Trouble = "cannot-save" | "busy" | "damaged" | "newer";

/** A tab with the version 1 page writes on every move, so wait for a pause. */
const MIGRATION_DELAY_MS = 1000;

export class Records {
  settings = settingsOf({});
  trouble: Trouble | undefined;
  private choices: Choices = {};
  /** The game that was last kept, and the line on which this tab and the database last agreed. */
  private table: { save: Save; base?: string; helped?: boolean; sitting?: number } | undefined;
  private changesMade = 0;
  /** Saves that were deleted, which the game may still try to keep as it leaves them. */
  private readonly gone = new Set<string>();
  /** Version 1 records that the database could not take. */
  private unmigrated: Write[] = [];
  private readonly queue: WriteQueue;
  /** A message says only that the database has changed. A browser that blocks storage may block this too. */
  private readonly otherTabs: BroadcastChannel | undefined;
  private readonly changeListeners: ((change: Change) => void)[] = [];
  private readonly troubleListeners: ((trouble: Trouble | undefined) => void)[] = [];

  private constructor(readonly connection: Connection) {
    this.queue = new WriteQueue(connection, {
      committed: (stored, overruled) => this.committed(stored, overruled),
      failed: ({ name }) => this.report(name === "VersionError" ? "newer" : "cannot-save"),
      delayed: () => {
        // A reload will not be able to read them either.
        this.queue.add("choices", { choices: this.choices });
        this.report("busy");
      },
      makeRoom: (failures) =>
        import("./space.ts")
          .then(({ evict }) => evict(connection, this.onTable, failures))
          .catch(() => false),
    });
    this.otherTabs = orNothing(() => new BroadcastChannel(connection.name));
    if (this.otherTabs) this.otherTabs.onmessage = () => this.refresh();
    if (globalThis.document) this.watchPage();
  }

  /** Never rejects. The rules must have loaded, since version 1 games are replayed as they are migrated. */
  static async open(name?: string): Promise<Records> {
    const records = new Records(new Connection(name));
    const { connection, queue } = records;
    connection.hurried = true;
    const reading = connection.read(readProfile);
    await queue.recover(reading);
    const profile = await reading;
    records.takeChoices(profile?.choices);
    if (profile) await answerWithin(queue.settled());
    const isNew = (key: string): boolean => localStorage.getItem(key) !== profile?.leftBehind?.[key];
    const migrating = localKeys(VERSION_1).some(isNew) && records.migrate();
    if (!connection.busy) await migrating;
    return records;
  }

  /** The id of the save on the table. */
  get onTable(): string | undefined {
    return this.table?.save.id;
  }

  /** What the database does not hold yet, the latest last. */
  get unsaved(): Write[] {
    return [...this.unmigrated, ...this.queue.writes];
  }

  changeSettings(changes: Partial<Settings>): void {
    this.takeChoices(choose(changes, this.choices));
    this.queue.add("choices", { choices: this.choices });
  }

  /** The game that was last kept, in any tab. */
  async current(): Promise<Save | undefined> {
    const profile = await this.connection.read(readProfile);
    const id = valuesOf(this.unsaved, "current").at(-1) ?? profile?.current;
    return id ? this.save(id) : undefined;
  }

  async save(id: string): Promise<Save | undefined> {
    const found = await this.saves(({ saves }) => saves.getAll(id));
    return found.find((save) => save.id === id);
  }

  /** The latest played first, but a copy that stands at the deal never hides a game under way. */
  async savesOf(deal: Link): Promise<Save[]> {
    const found = await this.saves(({ saves }) => saves.getAll(savesOfDeal(deal)));
    const idleness = (save: Save): number => +!save.actions + +isAtDeal(save);
    return found.filter((save) => save.deal.link === deal).sort((a, b) => idleness(a) - idleness(b));
  }

  /** The latest `most` games under way that are `wanted`, latest first. There may be thousands in all. */
  async unfinished(game?: string, most = 30, wanted = (_: Save) => true): Promise<Save[]> {
    const fits = (save: Save): boolean =>
      isUnderWay(save) && (!game || save.deal.game === game) && wanted(save);
    const found = await this.saves(async ({ saves }) => {
      const index = saves.index(game ? "underWayIn" : "underWay");
      const rows: SaveRow[] = [];
      for await (const { value } of index.iterate(game ? within(game) : null, "prev")) {
        const counts = isSave(value.save) && fits(value.save) && !this.queue.get(value.save.id);
        if (counts && rows.push(value) >= most) break;
      }
      return rows;
    });
    return found.filter(fits).slice(0, most);
  }

  /** Stores the game on the table. If another tab has played on in it, a "save" change follows instead. */
  keep(latest: Save): void {
    const { id } = latest;
    this.connection.hurried = false;
    if (this.gone.has(id)) return;
    const before = this.table?.save.id === id ? this.table : { save: latest, base: this.queue.get(id)?.base };
    const [sitting, { descent, imported }] = [before.sitting ?? newSitting(), before.save];
    const played = (): Save =>
      withVersion({ ...latest, imported: undefined }, versionOf(before.save), [
        [sitting, ++this.changesMade],
      ]);
    const save = lineOf(latest) === lineOf(before.save) ? { ...latest, descent, imported } : played();
    this.table = { ...before, save, sitting };
    this.queue.add(id, { save, base: before.base });
    this.queue.add("current", { current: id });
  }

  /** Stores a new save that is not on the table, as a game of its own. */
  keepBeside(save: Save): void {
    this.queue.add(save.id, { save: withVersion(save, [[newSitting(), 1]]) });
  }

  /** Keeps a save that does not replay, for export, and takes it out of play. */
  setAside({ id }: Pick<Save, "id">): void {
    this.gone.add(id);
    this.queue.add(id, { damaged: id });
    this.report("damaged");
  }

  /** The latest played first. */
  async results(game: string): Promise<Result[]> {
    const bundles = await this.connection.read(({ results }) => results.getAll(within(game)));
    const results = await this.joined(bundles, ({ deal }) => deal.game === game);
    return results.sort((a, b) => b.playedAt - a.playedAt);
  }

  /** It is joined with what is known of its deal. */
  addResult(result: Result): void {
    this.queue.add(`${Math.random()}`, { result });
  }

  /** How the player's own play of a deal went. */
  async result(deal: Link): Promise<Result | undefined> {
    const bundle = await this.connection.read(({ results }) => results.get(bundleKey(dealOf(deal))));
    return (await this.joined([bundle], (result) => resultKey(result) === deal))[0];
  }

  async hasMet(deal: Link): Promise<boolean> {
    return (await this.result(deal)) !== undefined || (await this.savesOf(deal)).length > 0;
  }

  async isHelped(deal: Link): Promise<boolean> {
    const stored = await this.connection.read(({ helped }) => helped.get(deal));
    return stored ?? valuesOf(this.unsaved, "helped").includes(deal);
  }

  markHelped(deal: Link): void {
    this.queue.add(`helped ${deal}`, { helped: deal });
  }

  async milestones(): Promise<Set<string>> {
    const profile = await this.connection.read(readProfile);
    return new Set([...(profile?.milestones ?? []), ...valuesOf(this.unsaved, "milestone")]);
  }

  addMilestone(milestone: string): void {
    this.queue.add(milestone, { milestone });
  }

  /** Resolves once every write so far is committed or has failed. */
  settled(): Promise<void> {
    return this.queue.settled();
  }

  onChange(listener: (change: Change) => void): void {
    this.changeListeners.push(listener);
  }

  /** Also called at once if there is trouble already, and with nothing when saving works again. */
  onTrouble(listener: (trouble: Trouble | undefined) => void): void {
    this.troubleListeners.push(listener);
    if (this.trouble) listener(this.trouble);
  }

  /** Makes every tab read the database again, after an import, a migration or a deletion. */
  async changed(): Promise<void> {
    this.otherTabs?.postMessage(0);
    await this.refresh();
  }

  /** Lets go of what has been deleted, on the table too. */
  forget(deleted: (write: Write) => boolean, change?: Change): void {
    this.queue.drop(deleted);
    this.unmigrated = this.unmigrated.filter((write) => !deleted(write));
    const save = this.table?.save;
    if (save && deleted({ save })) {
      this.gone.add(save.id);
      this.table = undefined;
      change ??= { type: "removed", id: save.id };
    }
    if (change) this.emit(change);
  }

  forgetAll(): void {
    this.queue.drop(() => true);
    this.unmigrated = [];
    this.choices = {};
    this.takeChoices();
    this.forget(() => true, { type: "erased" });
  }

  /** The rows that are read, under the saves that are on their way. The latest played first. */
  private async saves(read: (stores: Stores<"readonly">) => Promise<SaveRow[]>): Promise<Save[]> {
    const stored = ((await this.connection.read(read)) ?? []).map(({ save }) => save);
    for (const save of stored) if (!isSave(save)) this.setAside(save);
    const latest = new Map([...stored, ...valuesOf(this.unsaved, "save")].map((save) => [save.id, save]));
    return [...latest.values()]
      .filter(({ id }) => !this.gone.has(id))
      .sort((a, b) => b.playedAt - a.playedAt);
  }

  /** The results that are read, joined with those that are on their way. */
  private async joined(bundles: (Result[] | undefined)[] = [], wanted: (result: Result) => boolean) {
    const stored = bundles.flat().filter(isResult).filter(wanted);
    const unsaved = valuesOf(this.unsaved, "result").filter(wanted);
    const joining = unsaved.length > 0 ? await import("./join-results.ts").catch(() => undefined) : undefined;
    return joining?.joinAll([...stored, ...unsaved]) ?? stored;
  }

  private committed(stored: Write[], overruled: Write[]): void {
    const { table } = this;
    for (const { save } of stored) if (table && save?.id === table.save.id) table.base = lineOf(save);
    if (this.trouble !== "damaged") this.report(undefined);
    if (stored.length > 0) this.otherTabs?.postMessage(0);
    if (overruled.length > 0 || this.queue.erasures === undefined) void this.refresh(overruled);
  }

  /** Takes on what other tabs have stored. */
  private async refresh(overruled: Write[] = []): Promise<void> {
    const { table, queue } = this;
    const found = await this.connection.read((stores) =>
      Promise.all([
        readProfile(stores),
        table && stores.saves.get(table.save.id),
        table && stores.helped.get(table.save.deal.link),
      ]),
    );
    if (!found) return;
    const [{ erasures = 0, choices }, row, helped] = found;
    const erased = erasures > (queue.erasures ?? Infinity);
    queue.erasures = erasures;
    if (erased) this.forgetAll();
    this.takeChoices(choices);
    // A game with a write on its way hears of the others when that is done.
    if (!table || table !== this.table || queue.get(table.save.id)) return;
    const { save } = table;
    if (helped && !table.helped) {
      table.helped = true;
      this.emit({ type: "helped", deal: save.deal.link });
    }
    if (!row && overruled.some((write) => write.save === save)) this.forget((write) => write.save === save);
    else if (!row) {
      // Unless it proves to have been deleted, the browser has emptied the database and this is the only copy.
      queue.add(save.id, { save, base: table.base });
      queue.add("choices", { choices: this.choices });
    } else if (isSave(row.save) && (lineOf(row.save) !== lineOf(save) || spentOn(row.save) > spentOn(save))) {
      this.table = { save: row.save, base: lineOf(row.save), helped };
      this.emit({ type: "save", save: row.save });
    }
  }

  private watchPage(): void {
    let timer: ReturnType<typeof setTimeout> | undefined;
    addEventListener("storage", ({ key, newValue }) => {
      if (!key?.startsWith(VERSION_1) || newValue === null) return;
      clearTimeout(timer);
      timer = setTimeout(() => this.migrate(), MIGRATION_DELAY_MS);
    });
    this.queue.setHidden(document.hidden);
    for (const type of ["visibilitychange", "pagehide", "pageshow"]) {
      addEventListener(type, () => {
        const hidden = type === "pagehide" || document.hidden;
        this.queue.setHidden(hidden);
        if (!hidden) void this.refresh();
      });
    }
  }

  private async migrate(): Promise<void> {
    // If the module does not load, the old records stay where they are until the next visit.
    const migration = await import("./migration.ts").catch(() => undefined);
    if (!migration) return;
    const { unmigrated, damaged } = await migration.migrate(this.connection, this.onTable);
    this.unmigrated = unmigrated;
    if (damaged) this.report("damaged");
    this.takeChoices();
    await this.changed();
  }

  private takeChoices(choices?: Choices): void {
    this.choices = joinChoices(this.choices, choices, ...valuesOf(this.unsaved, "choices"));
    const settings = settingsOf(this.choices);
    if (JSON.stringify(settings) === JSON.stringify(this.settings)) return;
    this.settings = settings;
    this.emit({ type: "settings" });
  }

  private report(trouble: Trouble | undefined): void {
    if (trouble === this.trouble && trouble !== "damaged") return;
    this.trouble = trouble;
    for (const listener of this.troubleListeners) listener(trouble);
  }

  private emit(change: Change): void {
    for (const listener of this.changeListeners) listener(change);
  }
}

function spentOn({ seconds, spent }: Save): number {
  return Object.values(spent ?? {}).reduce<number>((sum, count) => sum + count, seconds);
}
