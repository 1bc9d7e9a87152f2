/** Carries a tab's writes to the database. They stay in memory until it has confirmed them. */

import type { Connection } from "./database.ts";
import { evict } from "./eviction.ts";
import { local, localKeys, NOTE } from "./local.ts";
import type { Memory, Note, Write } from "./memory.ts";
import { isResult, joinAll } from "./results.ts";
import { isSave, lineOf } from "./saves.ts";
import { applyWrites } from "./writes.ts";

export class Journal {
  /** While the page is out of sight it may be closed without warning. */
  leaving = false;
  private flushing: Promise<void> | undefined;
  private failures = 0;

  /** `committed` is told whether any of the writes took effect, and whether any gave way to another tab. */
  constructor(
    private readonly connection: Connection,
    private readonly memory: Memory,
    private readonly committed: (stored: boolean, overruled: boolean) => void,
  ) {}

  /** Is called after every write. */
  wake(): void {
    if (this.leaving || this.memory.noted) this.memory.note();
    this.flushing ??= this.flush();
  }

  /** Resolves once every write so far is committed or has failed. */
  async settled(): Promise<void> {
    await this.flushing;
  }

  drop(unwanted: (write: Write) => boolean): void {
    const { memory } = this;
    for (const [key, write] of memory.journal) if (unwanted(write)) memory.journal.delete(key);
    memory.unmigrated = memory.unmigrated.filter((write) => !unwanted(write));
    if (memory.noted) memory.note();
  }

  /** Takes over the writes that closed pages left. */
  recover(): void {
    const { memory } = this;
    for (const noteKey of localKeys(NOTE)) {
      local((storage) => {
        const { erasures = Infinity, writes }: Note = JSON.parse(storage.getItem(noteKey) ?? "");
        if (erasures < (memory.erasures ?? 0)) return;
        for (const [key, write] of writes) if (isWrite(write)) memory.journal.set(key, write);
      });
      if (memory.note()) local((storage) => storage.removeItem(noteKey));
    }
    this.wake();
  }

  private async flush(): Promise<void> {
    const { memory } = this;
    // The writes of one move go together.
    await Promise.resolve();
    while (memory.journal.size > 0) {
      this.joinResults();
      const batch = [...memory.journal.values()];
      try {
        const overruled = await this.connection.write((transaction) =>
          applyWrites(transaction, batch, memory.erasures),
        );
        this.confirm(batch, overruled);
      } catch (error) {
        if (await this.mend((error as Error).name)) continue;
        memory.note();
        break;
      }
    }
    this.flushing = undefined;
  }

  /** Every move adds a result, and a journal that cannot be emptied must not grow with each. */
  private joinResults(): void {
    const { journal } = this.memory;
    const results = joinAll([...journal.values()].flatMap(({ result }) => result ?? []));
    for (const [key, { result }] of journal) if (result) journal.delete(key);
    for (const result of results) journal.set(`${Math.random()}`, { result });
  }

  private confirm(batch: Write[], overruled: Write[]): void {
    const { memory } = this;
    const stored = batch.filter((write) => !overruled.includes(write));
    for (const save of stored.flatMap((write) => write.save ?? [])) {
      for (const later of [memory.journal.get(save.id), memory.table]) {
        if (later?.save?.id === save.id) later.base = lineOf(save);
      }
    }
    this.failures = 0;
    this.drop((write) => batch.includes(write));
    if (memory.trouble !== "damaged") memory.report(undefined);
    this.committed(stored.length > 0, overruled.length > 0);
  }

  /** Returns whether it is worth trying again at once. */
  private async mend(fault: string): Promise<boolean> {
    const failures = ++this.failures;
    const again =
      fault === "QuotaExceededError"
        ? await evict(this.connection, this.memory.table?.save.id, failures).catch(() => false)
        : failures === 1;
    if (!again) this.memory.report(fault === "VersionError" ? "newer" : "cannot-save");
    return again;
  }
}

function isWrite({ save, result }: Write): boolean {
  return (!save || (isSave(save) && typeof save.id === "string")) && (!result || isResult(result));
}
