/** Writes on their way to the database. They stay here, and can be read, until it has confirmed them. */

import type { Connection } from "./database.ts";
import { local, localKeys } from "./local.ts";
import { isResult } from "./results.ts";
import { isSave, lineOf } from "./saves.ts";
import { applyWrites, type Write } from "./writes.ts";

/** A page that is closing, or whose writes fail, leaves them in `localStorage` for the next. */
export const NOTE = "maria-robie-unsaved:";

interface Note {
  erasures?: number;
  writes: [key: string, Write][];
}

export interface JournalHost {
  /** `stored` are the writes that took effect, and `overruled` says whether any did not. */
  committed(stored: Write[], overruled: boolean): void;
  /** Returns whether it is worth trying again at once. `tries` counts the failures in a row. */
  failed(error: unknown, tries: number): Promise<boolean>;
}

export class Journal {
  /** A write replaces the one before it with the same key. */
  readonly writes = new Map<string, Write>();
  /** As this tab last read it. */
  erasures: number | undefined;
  private flushing: Promise<void> | undefined;
  private failures = 0;
  private leaving = false;
  private noted = false;
  private readonly noteKey = NOTE + Math.random();

  constructor(
    private readonly connection: Connection,
    private readonly host: JournalHost,
  ) {}

  add(key: string, write: Write): void {
    this.writes.set(key, write);
    if (this.leaving || this.noted) this.note();
    this.flushing ??= this.flush();
  }

  /** Resolves once every write so far is committed or has failed. */
  async settled(): Promise<void> {
    await this.flushing;
  }

  /** While the page is out of sight it may be closed without warning. */
  setLeaving(leaving: boolean): void {
    this.leaving = leaving;
    if (leaving) this.note();
  }

  drop(unwanted: (write: Write) => boolean): void {
    for (const [key, write] of this.writes) if (unwanted(write)) this.writes.delete(key);
    if (this.noted) this.note();
  }

  /** Takes over the writes that closed pages left. */
  recover(): void {
    for (const noteKey of localKeys(NOTE)) {
      local((storage) => {
        const { erasures = Infinity, writes }: Note = JSON.parse(storage.getItem(noteKey) ?? "");
        if (erasures < (this.erasures ?? 0)) return;
        for (const [key, write] of writes) if (isWrite(write)) this.add(key, write);
      });
      if (this.note()) local((storage) => storage.removeItem(noteKey));
    }
  }

  private note(): boolean | undefined {
    const note: Note = { erasures: this.erasures, writes: [...this.writes] };
    this.noted = this.writes.size > 0;
    return local((storage) => {
      if (this.noted) storage.setItem(this.noteKey, JSON.stringify(note));
      else storage.removeItem(this.noteKey);
      return true;
    });
  }

  private async flush(): Promise<void> {
    // The writes of one move go together.
    await Promise.resolve();
    while (this.writes.size > 0) {
      const batch = [...this.writes.values()];
      try {
        const overruled = await this.connection.write((transaction) =>
          applyWrites(transaction, batch, this.erasures),
        );
        this.failures = 0;
        this.confirm(batch, overruled);
      } catch (error) {
        if (!(await this.host.failed(error, ++this.failures))) break;
      }
    }
    if (this.writes.size > 0) this.note();
    this.flushing = undefined;
  }

  private confirm(batch: Write[], overruled: Write[]): void {
    const stored = batch.filter((write) => !overruled.includes(write));
    for (const { save } of stored) {
      const next = save && this.writes.get(save.id);
      if (next) next.base = lineOf(save);
    }
    this.drop((write) => batch.includes(write));
    this.host.committed(stored, overruled.length > 0);
  }
}

function isWrite({ save, result }: Write): boolean {
  return (!save || (isSave(save) && typeof save.id === "string")) && (!result || isResult(result));
}
