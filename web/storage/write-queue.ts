/** Carries a tab's writes to the database, and holds them until it has confirmed them. */

import { Copies } from "./copies.ts";
import { answerWithin, type Connection, orNothing, type Profile } from "./database.ts";
import { isResult } from "./results.ts";
import { isSave, lineOf } from "./saves.ts";
import type { Write } from "./writes.ts";

/** A write that has waited this long is copied. It is less than the time between a quick player's moves. */
const COPY_AFTER_MS = 200;
const WARN_AFTER_MS = 2000;

interface Owner {
  committed(stored: Write[], overruled: Write[]): void;
  failed(error: Error): void;
  delayed(): void;
  /** Is told how many writes in a row have found no room. Returns whether it made some. */
  makeRoom(failures: number): Promise<boolean>;
}

let loaded: typeof import("./writes.ts") | undefined;

/** The first deal needs only to read, so the code that writes is fetched a moment after it. */
async function loadWrites(): Promise<typeof import("./writes.ts")> {
  if (!loaded) await new Promise((resolve) => setTimeout(resolve));
  loaded ??= await import("./writes.ts");
  return loaded;
}

export class WriteQueue {
  /** How often everything had been erased when this tab last looked. After one more, its writes are refused. */
  erasures: number | undefined;
  /** A write replaces the one before it with the same key. A save's key is its id. */
  private readonly pending = new Map<string, Write>();
  private readonly copies: Copies;
  private readonly key: string;
  private serial = 0;
  private readonly takenOver: Record<string, number> = {};
  private copied = false;
  private hidden = false;
  private flushing: Promise<void> | undefined;
  private failures = 0;

  constructor(
    private readonly connection: Connection,
    private readonly owner: Owner,
  ) {
    this.copies = new Copies(connection.name);
    this.key = this.copies.newKey();
  }

  get writes(): Write[] {
    return [...this.pending.values()];
  }

  get(key: string): Write | undefined {
    return this.pending.get(key);
  }

  add(key: string, write: Write): void {
    this.pending.set(key, write);
    this.serial++;
    if (this.hidden || this.copied) this.copy();
    this.flushing ??= this.flush();
  }

  drop(unwanted: (write: Write) => boolean): void {
    for (const [key, write] of this.pending) if (unwanted(write)) this.pending.delete(key);
    if (this.copied) this.copy();
  }

  /** A hidden page may be closed without warning, so it keeps a copy of its writes. */
  setHidden(hidden: boolean): void {
    this.hidden = hidden;
    if (hidden) this.copy();
  }

  /** Takes over the copies that other pages left. A kill can bring back one that the database has confirmed. */
  async recover(profile: Promise<Profile | undefined>): Promise<void> {
    const [copies = [], known] = await Promise.all([answerWithin(this.copies.all()), profile]);
    this.erasures = known && (known.erasures ?? 0);
    for (const { key, serial, takenOver, erasures = Infinity, writes } of copies) {
      if (erasures < (this.erasures ?? 0) || serial <= (known?.confirmed?.[key] ?? -1)) continue;
      Object.assign(this.takenOver, takenOver, { [key]: serial });
      this.serial = Math.max(this.serial, serial);
      orNothing(() => {
        for (const [name, write] of writes) if (isWrite(write)) this.add(name, write);
      });
    }
    if (this.copy()) for (const { key } of copies) this.copies.delete(key);
  }

  /** Resolves once every write so far is committed or has failed. */
  async settled(): Promise<void> {
    await this.flushing;
  }

  /** Returns whether it worked. */
  private copy(): boolean | undefined {
    const { key, serial, takenOver, erasures, pending, copied } = this;
    this.copied = pending.size > 0;
    if (this.copied) return this.copies.put({ key, serial, takenOver, erasures, writes: [...pending] });
    if (copied) this.copies.delete(key);
    return true;
  }

  private async flush(): Promise<void> {
    // The writes of one move go together.
    await Promise.resolve();
    // One failure may be a lost connection, which the next try opens again.
    for (let retry = true; this.pending.size > 0; ) {
      const timers = [
        setTimeout(() => this.copy(), COPY_AFTER_MS),
        setTimeout(() => this.failures || this.owner.delayed(), WARN_AFTER_MS),
      ];
      const { serial } = this;
      try {
        const { applyWrites, joinWrites } = await loadWrites();
        joinWrites(this.pending);
        const { writes } = this;
        const confirmed = { ...this.takenOver, [this.key]: this.serial };
        const overruled = await this.connection.write((stores) =>
          applyWrites(stores, writes, confirmed, this.erasures),
        );
        this.confirm(writes, overruled);
        retry = true;
      } catch (error) {
        const failures = ++this.failures;
        const again =
          (error as Error).name === "QuotaExceededError" ? await this.owner.makeRoom(failures) : retry;
        retry = false;
        if (again) continue;
        this.copy();
        this.owner.failed(error as Error);
        // A move made meanwhile has had no try of its own.
        if (serial === this.serial) break;
      } finally {
        timers.forEach(clearTimeout);
      }
    }
    this.flushing = undefined;
  }

  private confirm(batch: Write[], overruled: Write[]): void {
    const stored = batch.filter((write) => !overruled.includes(write));
    for (const { save } of stored) {
      const later = save && this.get(save.id);
      if (later) later.base = lineOf(save);
    }
    this.failures = 0;
    this.drop((write) => batch.includes(write));
    this.owner.committed(stored, overruled);
  }
}

export function valuesOf<Key extends keyof Write>(writes: Write[], field: Key): NonNullable<Write[Key]>[] {
  return writes.flatMap((write) => write[field] ?? []);
}

function isWrite({ save, result }: Write): boolean {
  return (!save || (isSave(save) && typeof save.id === "string")) && (!result || isResult(result));
}
