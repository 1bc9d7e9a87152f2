/** The layout of the IndexedDB database, and the connection to it. */

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Link } from "../engine/types.ts";
import { type Choices, FORMAT_VERSION, type Result, type Save } from "./formats.ts";
import { saveId } from "./saves.ts";

/** Every site on an origin shares its databases. */
const DATABASE_NAME = "maria-robie";

/** Some browsers never answer a request to open. */
const PATIENCE_MS = 4000;

/** Reading costs by the record, so results are stored in bundles: this many for each game. Part of the format. */
const BUNDLES = 251;

/** A row has one of the two times, and so is in one of the two orders. */
export interface SaveRow {
  save: Save;
  underWayAt?: number;
  finishedAt?: number;
}

/** All that there is only one of. */
export interface Profile {
  choices?: Choices;
  /** The lessons and puzzles that have been finished. */
  milestones?: string[];
  /** The id of the save to open when the address names none. */
  current?: string;
  /** How often everything has been erased. A tab that knows of fewer may not write. */
  erasures?: number;
  askedToPersistAt?: number;
  /** The version 1 records that have been read and left in `localStorage`, by key. */
  leftBehind?: Record<string, string>;
}

interface Layout extends DBSchema {
  saves: {
    key: string;
    value: SaveRow;
    indexes: { underWay: number; underWayIn: [game: string, at: number]; finished: number };
  };
  results: { key: BundleKey; value: Result[] };
  helped: { key: Link; value: true };
  /** Each key is the text of a record that could not be read or replayed. */
  damaged: { key: string; value: true };
  profile: { key: typeof PROFILE; value: Profile };
}

export const PROFILE = "profile";
export const STORES = ["saves", "results", "helped", "damaged", "profile"] as const;

export type BundleKey = [game: string, bundle: number];
type Database = IDBPDatabase<Layout>;
export type Transaction<Mode extends IDBTransactionMode = "readwrite"> = IDBPTransaction<
  Layout,
  typeof STORES,
  Mode
>;

function create(database: Database): void {
  const saves = database.createObjectStore("saves", { keyPath: "save.id" });
  saves.createIndex("underWay", "underWayAt");
  saves.createIndex("underWayIn", ["save.deal.game", "underWayAt"]);
  saves.createIndex("finished", "finishedAt");
  for (const store of STORES.slice(1)) database.createObjectStore(store);
}

/** Opens when it is needed, and again after the browser or a newer version of the page has closed it. */
export class Connection {
  private opening: Promise<Database> | undefined;

  constructor(readonly name = DATABASE_NAME) {}

  /** What cannot be read is missing. The next write finds out why, and reports it. */
  tryToRead<Value>(
    work: (transaction: Transaction<"readonly">) => Promise<Value>,
  ): Promise<Value | undefined> {
    return this.transact("readonly", work)
      .catch(() => this.transact("readonly", work))
      .catch(() => undefined);
  }

  /** All of the work is committed, or none. It may await nothing but the database. */
  write<Value>(work: (transaction: Transaction) => Promise<Value>): Promise<Value> {
    return this.transact("readwrite", work);
  }

  close(): void {
    this.opening?.then((database) => database.close()).catch(() => {});
    this.opening = undefined;
  }

  private async transact<Mode extends IDBTransactionMode, Value>(
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<Value>,
  ): Promise<Value> {
    const database = await this.open();
    let transaction: Transaction<Mode> | undefined;
    try {
      transaction = database.transaction(STORES, mode);
      return (await Promise.all([work(transaction), transaction.done]))[0];
    } catch (error) {
      try {
        transaction?.abort();
      } catch {
        // It had already ended.
      }
      // Safari loses connections without closing them.
      this.close();
      throw transaction?.error ?? error;
    }
  }

  private open(): Promise<Database> {
    this.opening ??= new Promise((resolve, reject) => {
      const close = (): void => this.close();
      const opened = openDB<Layout>(this.name, FORMAT_VERSION, {
        upgrade: create,
        blocking: close,
        terminated: close,
      });
      const timer = setTimeout(reject, PATIENCE_MS, new Error("the database does not open"));
      opened.then(resolve, reject).then(() => {
        clearTimeout(timer);
        // An answer that comes too late for this request still serves the next.
        this.opening = opened;
        opened.catch(close);
      });
    });
    return this.opening;
  }
}

export function savesOfDeal(deal: Link): IDBKeyRange {
  return IDBKeyRange.bound(saveId(deal, ""), saveId(deal, "\uffff"));
}

/** The keys that pair this game with a number. */
export function within(game: string): IDBKeyRange {
  return IDBKeyRange.bound([game, -Infinity], [game, Infinity]);
}

export function bundleKey({ game, link }: Result["deal"]): BundleKey {
  let hash = 0;
  for (const character of link) hash = (hash * 31 + character.charCodeAt(0)) % BUNDLES;
  return [game, hash];
}

export async function readProfile(transaction: Transaction<IDBTransactionMode>): Promise<Profile> {
  return (await transaction.objectStore("profile").get(PROFILE)) ?? {};
}
