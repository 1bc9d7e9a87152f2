/**
 * Copies of writes that the database has not confirmed, for the next visit. Each is kept twice: `localStorage` can
 * be written as a page closes, and a second database outlasts a kill and is free while the first is busy.
 */

import { type IDBPDatabase, openDB } from "idb";
import { localKeys, orNothing } from "./database.ts";
import type { Write } from "./writes.ts";

export interface Copy {
  /** Names the tab that made it. */
  key: string;
  /** Rises with each write, and carries on from the copies that the tab took over. */
  serial: number;
  /** The serial of each of those copies, by key. */
  takenOver?: Record<string, number>;
  erasures?: number;
  writes: [key: string, Write][];
}

const STORE = "copies";

export class Copies {
  private readonly name: string;

  constructor(database: string) {
    this.name = `${database}-unsaved`;
  }

  newKey(): string {
    return `${this.name}:${Math.random()}`;
  }

  /** Returns whether `localStorage` took it. */
  put(copy: Copy): boolean | undefined {
    void this.inDatabase((database) => database.put(STORE, copy, copy.key));
    return orNothing(() => {
      localStorage.setItem(copy.key, JSON.stringify(copy));
      return true;
    });
  }

  delete(key: string): void {
    void this.inDatabase((database) => database.delete(STORE, key));
    orNothing(() => localStorage.removeItem(key));
  }

  /** The earliest first. */
  async all(): Promise<Copy[]> {
    const stored = await this.inDatabase<Copy[]>((database) => database.getAll(STORE));
    const local = localKeys(`${this.name}:`).map((key) => ({
      key,
      serial: 0,
      ...orNothing(() => JSON.parse(localStorage.getItem(key) ?? "")),
    }));
    return [...(stored ?? []), ...local].sort((a, b) => a.serial - b.serial);
  }

  private async inDatabase<Value>(
    use: (database: IDBPDatabase) => Promise<Value>,
  ): Promise<Value | undefined> {
    try {
      const upgrade = (empty: IDBPDatabase) => empty.createObjectStore(STORE);
      const database = await openDB(this.name, 1, { upgrade });
      return await use(database).finally(() => database.close());
    } catch {
      return undefined;
    }
  }
}
