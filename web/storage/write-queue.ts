/** Carries a tab's writes to the database, and holds them until it has confirmed them. */

import { type Connection, localKeys, orNothing, UNSAVED } from "./database.ts";
import { isResult, joinResults, resultKey } from "./results.ts";
import { isSave, lineOf } from "./saves.ts";
import type { Write } from "./writes.ts";

/** What a page leaves in `localStorage` for the next, if it may close or its writes fail. */
interface Copy {
  erasures?: number;
  writes: [key: string, Write][];
}

interface Owner {
  committed(stored: Write[], overruled: Write[]): void;
  failed(error: Error): void;
  /** Is told how many writes in a row have found no room. Returns whether it made some. */
  makeRoom(failures: number): Promise<boolean>;
}

export class WriteQueue {
  /** How often everything had been erased when this tab last looked. After one more, its writes are refused. */
  erasures: number | undefined;
  /** A write replaces the one before it with the same key. A save's key is its id. */
  private readonly pending = new Map<string, Write>();
  private readonly copyKey = UNSAVED + Math.random();
  private copied = false;
  private hidden = false;
  private flushing: Promise<void> | undefined;
  private failures = 0;

  constructor(
    private readonly connection: Connection,
    private readonly owner: Owner,
  ) {}

  get writes(): Write[] {
    return [...this.pending.values()];
  }

  get(key: string): Write | undefined {
    return this.pending.get(key);
  }

  add(key: string, write: Write): void {
    const earlier = this.get(key)?.result;
    const result = earlier && write.result && joinResults(earlier, write.result);
    this.pending.set(key, result ? { result } : write);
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

  /** Takes over the copies that other pages left. */
  recover(): void {
    for (const copyKey of localKeys(UNSAVED)) {
      orNothing(() => {
        const { erasures = Infinity, writes }: Copy = JSON.parse(localStorage.getItem(copyKey) ?? "");
        if (erasures < (this.erasures ?? 0)) return;
        for (const [key, write] of writes) {
          if (isWrite(write)) this.add(write.result ? resultKey(write.result) : key, write);
        }
      });
      if (this.copy()) localStorage.removeItem(copyKey);
    }
  }

  /** Resolves once every write so far is committed or has failed. */
  async settled(): Promise<void> {
    await this.flushing;
  }

  /** Returns whether it worked. */
  private copy(): boolean | undefined {
    const copy: Copy = { erasures: this.erasures, writes: [...this.pending] };
    this.copied = this.pending.size > 0;
    return orNothing(() => {
      if (this.copied) localStorage.setItem(this.copyKey, JSON.stringify(copy));
      else localStorage.removeItem(this.copyKey);
      return true;
    });
  }

  private async flush(): Promise<void> {
    // The writes of one move go together.
    await Promise.resolve();
    while (this.pending.size > 0) {
      const batch = this.writes;
      try {
        // The first deal needs only to read.
        const { applyWrites } = await import("./writes.ts");
        const overruled = await this.connection.write((stores) => applyWrites(stores, batch, this.erasures));
        this.confirm(batch, overruled);
      } catch (error) {
        const failures = ++this.failures;
        const full = (error as Error).name === "QuotaExceededError";
        if (full ? await this.owner.makeRoom(failures) : failures === 1) continue;
        this.copy();
        this.owner.failed(error as Error);
        break;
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

export function valuesOf<Field extends keyof Write>(
  writes: Write[],
  field: Field,
): NonNullable<Write[Field]>[] {
  return writes.flatMap((write) => write[field] ?? []);
}

function isWrite({ save, result }: Write): boolean {
  return (!save || (isSave(save) && typeof save.id === "string")) && (!result || isResult(result));
}
