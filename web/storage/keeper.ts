/** Keeps a tab's memory, the database and the other tabs in step. It loads once the first deal is on the table. */

import { type Connection, type Profile, readProfile, within } from "./database.ts";
import type { Result } from "./formats.ts";
import { Journal } from "./journal.ts";
import { localKeys, localText, VERSION_1 } from "./local.ts";
import type { Memory } from "./memory.ts";
import { isResult, joinAll } from "./results.ts";
import { isSave, lineOf } from "./saves.ts";

/** An old tab writes on every move, and each migration may keep a line that is then undone. */
const MIGRATION_DELAY_MS = 1000;

export class Keeper {
  readonly journal: Journal;
  /** A message says only that the database has changed. */
  private readonly otherTabs: BroadcastChannel | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly memory: Memory,
  ) {
    this.journal = new Journal(connection, memory, (stored, overruled) => {
      if (stored) this.otherTabs?.postMessage(0);
      if (overruled || memory.erasures === undefined) void this.refresh();
    });
    try {
      this.otherTabs = new BroadcastChannel(connection.name);
      this.otherTabs.onmessage = () => this.refresh();
    } catch {
      // A browser that blocks storage may block this too, and then there is nothing to share.
    }
    if (globalThis.document) this.watchPage();
    this.journal.wake();
    // Nobody was listening to the other tabs until now.
    void this.journal.settled().then(() => this.refresh());
  }

  /** Takes in what closed pages and version 1 have left in `localStorage`. */
  async takeInLocal(leftBehind: Profile["leftBehind"]): Promise<void> {
    this.journal.recover();
    this.memory.takeChoices();
    await this.journal.settled();
    if (localKeys(VERSION_1).some((key) => localText(key) !== leftBehind?.[key])) await this.migrate();
  }

  /** The latest played first. */
  async results(game: string): Promise<Result[]> {
    const bundles = await this.connection.tryToRead((transaction) =>
      transaction.objectStore("results").getAll(within(game)),
    );
    const stored = (bundles ?? []).flat().filter(isResult);
    const unsaved = this.memory.unsaved("result").filter(({ deal }) => deal.game === game);
    const results = unsaved.length > 0 ? joinAll([...stored, ...unsaved]) : stored;
    return results.sort((a, b) => b.playedAt - a.playedAt);
  }

  /** Makes every tab look again, after the database has been changed behind their backs. */
  async changed(): Promise<void> {
    this.otherTabs?.postMessage(0);
    await this.refresh();
  }

  /** Lets go of a deleted save. */
  forget(id: string): void {
    this.journal.drop(({ save }) => save?.id === id);
    if (id !== this.memory.table?.save.id) return;
    this.leaveTable();
    this.memory.emit({ type: "removed", id });
  }

  /** Lets go of everything, once it has been erased. */
  forgetAll(): void {
    this.leaveTable();
    this.journal.drop(() => true);
    this.memory.choices = {};
    this.memory.takeChoices();
    this.memory.emit({ type: "erased" });
  }

  private leaveTable(): void {
    const { memory } = this;
    if (memory.table) memory.gone.add(memory.table.save.id);
    memory.table = undefined;
  }

  private watchPage(): void {
    let timer: ReturnType<typeof setTimeout> | undefined;
    addEventListener("storage", ({ key, newValue }) => {
      if (!key?.startsWith(VERSION_1) || newValue === null) return;
      clearTimeout(timer);
      timer = setTimeout(() => this.migrate(), MIGRATION_DELAY_MS);
    });
    this.journal.leaving = document.hidden;
    for (const type of ["visibilitychange", "pagehide", "pageshow"]) {
      addEventListener(type, () => {
        this.journal.leaving = type === "pagehide" || document.hidden;
        if (this.journal.leaving) this.memory.note();
        else void this.refresh();
      });
    }
  }

  private async migrate(): Promise<void> {
    // If the module does not load, the old records stay where they are until the next visit.
    await import("./migration.ts").then(
      ({ migrate }) => migrate(this.connection, this.memory),
      () => {},
    );
    this.memory.takeChoices();
    await this.changed();
  }

  /** Takes on what other tabs have stored. */
  private async refresh(): Promise<void> {
    const { memory } = this;
    const { table } = memory;
    const found = await this.connection.tryToRead((transaction) =>
      Promise.all([
        readProfile(transaction),
        table && transaction.objectStore("saves").get(table.save.id),
        table && transaction.objectStore("helped").get(table.save.deal.link),
      ]),
    );
    if (!found) return;
    const [{ erasures = 0, choices, current }, row, helped] = found;
    const erased = erasures > (memory.erasures ?? Infinity);
    memory.erasures = erasures;
    if (erased) this.forgetAll();
    memory.takeChoices(choices);
    // A game with a write on its way hears of the others when that is done.
    if (!table || table !== memory.table || memory.journal.has(table.save.id)) return;
    const { save } = table;
    if (helped && !table.helped) {
      table.helped = true;
      memory.emit({ type: "helped", deal: save.deal.link });
    }
    if (!row && current) this.forget(save.id);
    else if (!row) {
      // It is the browser that has emptied the database, and this is the only copy.
      memory.journal.set(save.id, { save });
      this.journal.wake();
    } else if (isSave(row.save) && (lineOf(row.save) !== lineOf(save) || row.save.seconds > save.seconds)) {
      memory.table = { save: row.save, base: lineOf(row.save), helped };
      memory.emit({ type: "save", save: row.save });
    }
  }
}
