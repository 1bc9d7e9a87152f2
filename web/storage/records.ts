/** A player's records. Play never waits for a write, and carries on in memory when there is no storage. */

import { readLink } from "../engine/links.ts";
import type { Link } from "../engine/types.ts";
import {
  bundleKey,
  Connection,
  type Profile,
  readProfile,
  savesOfDeal,
  type Transaction,
  within,
} from "./database.ts";
import type { Choices, Result, Save, Settings } from "./formats.ts";
import { Journal } from "./journal.ts";
import { localKeys, localText, VERSION_1 } from "./local.ts";
import { isResult, joinAll, joinResults, resultKey } from "./results.ts";
import { isSave, isUnderWay, lineOf } from "./saves.ts";
import { choose, joinChoices, settingsOf } from "./settings.ts";
import type { Write } from "./writes.ts";

/** The first three are about the game that was last kept. */
export type Change =
  | { type: "save"; save: Save }
  | { type: "removed"; id: string }
  | { type: "helped"; deal: Link }
  | { type: "settings" }
  | { type: "erased" };

export type Trouble = "cannot-save" | "damaged" | "newer";

/** An old tab writes on every move, and each migration may keep a line that is then undone. */
const MIGRATION_DELAY_MS = 1000;

export class Records {
  settings: Settings = settingsOf({});
  trouble: Trouble | undefined;
  /** Version 1 records that the database could not take. They are read from here instead. */
  unmigrated: Write[] = [];
  readonly connection: Connection;
  readonly journal: Journal;
  private choices: Choices = {};
  /** The game on this tab's table, with the line on which the tab and the database last agreed. */
  private table: { save: Save; base?: string; helped?: boolean } | undefined;
  /** Saves that were deleted, and which the game may still try to keep as it leaves them. */
  private readonly gone = new Set<string>();
  private otherTabs: BroadcastChannel | undefined;
  private readonly changeListeners: ((change: Change) => void)[] = [];
  private readonly troubleListeners: ((trouble: Trouble | undefined) => void)[] = [];

  private constructor(name?: string) {
    this.connection = new Connection(name);
    this.journal = new Journal(this.connection, {
      committed: (stored, overruled) => this.committed(stored, overruled),
      failed: (error, tries) => this.failed(error, tries),
    });
  }

  /** Never rejects. The rules must have loaded, since version 1 games are replayed as they are migrated. */
  static async open(name?: string): Promise<Records> {
    const records = new Records(name);
    const { leftBehind } = await records.refresh();
    records.journal.recover();
    records.takeChoices();
    await records.settled();
    if (localKeys(VERSION_1).some((key) => localText(key) !== leftBehind?.[key])) await records.migrate();
    records.listen();
    return records;
  }

  changeSettings(changes: Partial<Settings>): void {
    this.takeChoices(choose(changes, this.choices));
    this.journal.add("choices", { choices: this.choices });
  }

  /** The game that was last kept, in any tab. */
  async current(): Promise<Save | undefined> {
    const profile = await this.read(readProfile);
    const id = this.unsaved().findLast(({ current }) => current)?.current ?? profile?.current;
    return id ? this.save(id) : undefined;
  }

  async save(id: string): Promise<Save | undefined> {
    return (await this.savesIn(id, (save) => save.id === id))[0];
  }

  /** The latest played first, and those with no actions last. */
  async savesOf(deal: Link): Promise<Save[]> {
    const saves = await this.savesIn(
      () => savesOfDeal(deal),
      (save) => save.deal.link === deal,
    );
    return saves.sort((a, b) => +!a.actions - +!b.actions);
  }

  /** The latest `most` games under way that are `wanted`, latest first. There may be thousands in all. */
  async unfinished(game?: string, most = 30, wanted = (_: Save) => true): Promise<Save[]> {
    const fits = (save: Save): boolean =>
      isUnderWay(save) && (!game || save.deal.game === game) && wanted(save);
    const stored: Save[] = [];
    await this.read(async (transaction) => {
      const index = transaction.objectStore("saves").index(game ? "underWayIn" : "underWay");
      for await (const { value } of index.iterate(game ? within(game) : null, "prev")) {
        if (!isSave(value.save) || !fits(value.save) || this.journal.writes.has(value.save.id)) continue;
        if (stored.push(value.save) >= most) break;
      }
    });
    return this.withUnsaved(stored, fits).slice(0, most);
  }

  /** Stores the game on the table. If another tab has played on in it, a "save" change follows instead. */
  keep(given: Save): void {
    if (this.gone.has(given.id)) return;
    const save = { ...given, tries: given.tries.map((attempt) => ({ ...attempt })) };
    const { id } = save;
    const before = this.table?.save.id === id ? this.table : { base: this.journal.writes.get(id)?.base };
    this.table = { ...before, save };
    this.journal.add(id, { save, base: before.base });
    this.journal.add("current", { current: id });
  }

  /** Keeps a save that does not replay, for export, and takes it out of play. */
  setAside({ id }: Pick<Save, "id">): void {
    this.gone.add(id);
    this.journal.add(id, { damaged: id });
    this.report("damaged");
  }

  /** Of the player's own attempts. */
  async result(deal: Link): Promise<Result | undefined> {
    const reading = readLink(deal);
    const results =
      reading.kind === "link" ? await this.resultsIn(reading.deal.game, bundleKey(reading.deal)) : [];
    return results.find((result) => resultKey(result) === deal);
  }

  /** The latest played first. */
  async results(game: string): Promise<Result[]> {
    return (await this.resultsIn(game)).sort((a, b) => b.playedAt - a.playedAt);
  }

  /** Joins it with what is known of its deal. */
  addResult(result: Result): void {
    const key = `result ${resultKey(result)}`;
    this.journal.add(key, { result: joinResults(this.journal.writes.get(key)?.result ?? result, result) });
  }

  async hasMet(deal: Link): Promise<boolean> {
    const [saves, result] = await Promise.all([this.savesOf(deal), this.result(deal)]);
    return saves.length > 0 || result !== undefined;
  }

  async isHelped(deal: Link): Promise<boolean> {
    const stored = await this.read((transaction) => transaction.objectStore("helped").get(deal));
    return stored ?? this.unsaved().some(({ helped }) => helped === deal);
  }

  markHelped(deal: Link): void {
    this.journal.add(`helped ${deal}`, { helped: deal });
  }

  /** Resolves once every write so far is committed or has failed. */
  settled(): Promise<void> {
    return this.journal.settled();
  }

  onChange(listener: (change: Change) => void): void {
    this.changeListeners.push(listener);
  }

  /** Also called at once if there is trouble already, and with nothing when saving works again. */
  onTrouble(listener: (trouble: Trouble | undefined) => void): void {
    this.troubleListeners.push(listener);
    if (this.trouble) listener(this.trouble);
  }

  // The rest of the public methods are for the modules beside this one.

  /** All that the database does not hold yet, the latest last. */
  unsaved(): Write[] {
    return [...this.unmigrated, ...this.journal.writes.values()];
  }

  tableId(): string | undefined {
    return this.table?.save.id;
  }

  /** Makes every tab look again, after the database has been changed behind their backs. */
  async changed(): Promise<void> {
    this.otherTabs?.postMessage(0);
    await this.refresh();
  }

  /** Lets go of a deleted save. */
  forget(id: string): void {
    this.journal.drop(({ save }) => save?.id === id);
    this.unmigrated = this.unmigrated.filter(({ save }) => save?.id !== id);
    if (id !== this.tableId()) return;
    this.leaveTable();
    this.emit({ type: "removed", id });
  }

  /** Lets go of everything, once it has been erased. */
  forgetAll(): void {
    this.leaveTable();
    this.journal.drop(() => true);
    this.unmigrated = [];
    this.choices = {};
    this.takeChoices();
    this.emit({ type: "erased" });
  }

  report(trouble: Trouble | undefined): void {
    if (trouble === this.trouble && trouble !== "damaged") return;
    this.trouble = trouble;
    for (const listener of this.troubleListeners) listener(trouble);
  }

  private listen(): void {
    // Nothing is shared without a database, and nothing is hidden without a page.
    if (globalThis.indexedDB) {
      this.otherTabs = new BroadcastChannel(this.connection.name);
      this.otherTabs.onmessage = () => this.refresh();
    }
    let timer: ReturnType<typeof setTimeout> | undefined;
    globalThis.addEventListener?.("storage", ({ key, newValue }) => {
      if (!key?.startsWith(VERSION_1) || newValue === null) return;
      clearTimeout(timer);
      timer = setTimeout(() => this.migrate(), MIGRATION_DELAY_MS);
    });
    for (const type of ["visibilitychange", "pagehide", "pageshow"]) {
      globalThis.addEventListener?.(type, () => {
        const leaving = type === "pagehide" || document.hidden;
        this.journal.setLeaving(leaving);
        if (!leaving) void this.refresh();
      });
    }
  }

  private async migrate(): Promise<void> {
    // If the module does not load, the old records stay where they are until the next visit.
    await import("./migration.ts").then(
      ({ migrate }) => migrate(this),
      () => this.report("cannot-save"),
    );
    this.takeChoices();
  }

  /** Takes on what other tabs have stored. */
  private async refresh(): Promise<Profile> {
    const { table, journal } = this;
    const found = await this.read((transaction) =>
      Promise.all([
        readProfile(transaction),
        table && transaction.objectStore("saves").get(table.save.id),
        table && transaction.objectStore("helped").get(table.save.deal.link),
      ]),
    );
    if (!found) return {};
    const [profile, row, helped] = found;
    const erased = (profile.erasures ?? 0) > (journal.erasures ?? Infinity);
    journal.erasures = profile.erasures ?? 0;
    if (erased) this.forgetAll();
    this.takeChoices(profile.choices);
    // A game with a write on its way hears of the others when that is done.
    if (!table || table !== this.table || journal.writes.has(table.save.id)) return profile;
    const { save } = table;
    if (helped && !table.helped) {
      table.helped = true;
      this.emit({ type: "helped", deal: save.deal.link });
    }
    // With no current game either, it is the browser that has emptied the database, and this is the only copy.
    if (!row && !profile.current) journal.add(save.id, { save });
    else if (!row) this.forget(save.id);
    else if (isSave(row.save) && (lineOf(row.save) !== lineOf(save) || row.save.seconds > save.seconds)) {
      this.table = { save: row.save, base: lineOf(row.save), helped };
      this.emit({ type: "save", save: row.save });
    }
    return profile;
  }

  private committed(stored: Write[], overruled: boolean): void {
    for (const { save } of stored)
      if (save && this.table?.save.id === save.id) this.table.base = lineOf(save);
    if (this.trouble !== "damaged") this.report(undefined);
    if (stored.length > 0) this.otherTabs?.postMessage(0);
    if (overruled || this.journal.erasures === undefined) void this.refresh();
  }

  private async failed(error: unknown, tries: number): Promise<boolean> {
    const { name } = error as Error;
    const again =
      name === "QuotaExceededError"
        ? await import("./eviction.ts").then(({ evict }) => evict(this, tries)).catch(() => false)
        : tries === 1;
    if (!again) this.report(name === "VersionError" ? "newer" : "cannot-save");
    return again;
  }

  /** What cannot be read is missing. The next write finds out why, and reports it. */
  private read<Value>(
    work: (transaction: Transaction<"readonly">) => Promise<Value>,
  ): Promise<Value | undefined> {
    return this.connection
      .read(work)
      .catch(() => this.connection.read(work))
      .catch(() => undefined);
  }

  private async savesIn(keys: string | (() => IDBKeyRange), fits: (save: Save) => boolean): Promise<Save[]> {
    const rows = await this.read((transaction) =>
      transaction.objectStore("saves").getAll(typeof keys === "string" ? keys : keys()),
    );
    const stored = (rows ?? []).map(({ save }) => save);
    for (const save of stored) if (!isSave(save)) this.setAside(save);
    return this.withUnsaved(stored, fits);
  }

  private withUnsaved(stored: Save[], fits: (save: Save) => boolean): Save[] {
    const unsaved = this.unsaved().flatMap(({ save }) => save ?? []);
    const latest = new Map([...stored, ...unsaved].map((save) => [save.id, save]));
    return [...latest.values()]
      .filter((save) => !this.gone.has(save.id) && fits(save))
      .sort((a, b) => b.playedAt - a.playedAt);
  }

  private async resultsIn(game: string, bundle?: [string, number]): Promise<Result[]> {
    const bundles = await this.read((transaction) =>
      transaction.objectStore("results").getAll(bundle ?? within(game)),
    );
    const stored = (bundles ?? []).flat().filter(isResult);
    const unsaved = this.unsaved().flatMap(({ result }) => (result?.deal.game === game ? result : []));
    return unsaved.length > 0 ? joinAll([...stored, ...unsaved]) : stored;
  }

  private takeChoices(choices?: Choices): void {
    this.choices = joinChoices(this.choices, choices, ...this.unsaved().map((write) => write.choices));
    const settings = settingsOf(this.choices);
    if (JSON.stringify(settings) === JSON.stringify(this.settings)) return;
    this.settings = settings;
    this.emit({ type: "settings" });
  }

  private leaveTable(): void {
    if (this.table) this.gone.add(this.table.save.id);
    this.table = undefined;
  }

  private emit(change: Change): void {
    for (const listener of this.changeListeners) listener(change);
  }
}
