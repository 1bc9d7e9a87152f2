/** Where records lie in the browser's storage, and the connection to its database. */

import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, type IDBPTransaction, openDB } from "idb";
import type { Link } from "../engine/types.ts";
import { FORMAT_VERSION } from "./formats.ts";
import { saveId } from "./saves.ts";
import type { Deletion, Result, Save } from "./schemas.ts";
import type { Choices } from "./settings.ts";

/** Every site on an origin shares its storage, so all our names begin with this. */
const NAME = "maria-robie";
/** The `localStorage` keys of version 1's records. */
export const VERSION_1 = `${NAME}:`;

/** Some browsers never answer a request to open. */
const OPEN_PATIENCE_MS = 4000;
/** How long the first deal waits for a database that is open but busy. */
const BUSY_PATIENCE_MS = 2000;

/** Reading costs by the record, so results are stored in bundles: this many for each game. Part of the format. */
const BUNDLES = 251;

/** A row has one of the two times, so that it is in the index of games under way or of finished ones. */
export interface SaveRow {
  save: Save;
  underWayAt?: number;
  finishedAt?: number;
}

export interface Profile {
  choices?: Choices;
  /** The lessons and puzzles that have been finished. */
  milestones?: string[];
  /** The id of the save to open when the address names none. */
  current?: string;
  /** How often everything has been erased. A tab that knows of fewer may not write. */
  erasures?: number;
  /** The serial of the last write that was committed, for each of the latest tabs. */
  confirmed?: Record<string, number>;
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
  profile: { key: typeof PROFILE | BundleKey; value: Profile | Deletion[] };
}

export const PROFILE = "profile";
const STORES = ["saves", "results", "helped", "damaged", "profile"] as const;

export type BundleKey = [game: string, bundle: number];
type Database = IDBPDatabase<Layout>;
/** Every store, within one transaction. */
export type Stores<Mode extends IDBTransactionMode = "readwrite"> = {
  [Name in (typeof STORES)[number]]: IDBPObjectStore<Layout, typeof STORES, Name, Mode>;
};

function create(database: Database): void {
  const saves = database.createObjectStore("saves", { keyPath: "save.id" });
  saves.createIndex("underWay", "underWayAt");
  saves.createIndex("underWayIn", ["save.deal.game", "underWayAt"]);
  saves.createIndex("finished", "finishedAt");
  for (const store of STORES.slice(1)) database.createObjectStore(store);
}

/** Opens when it is needed, and again after the browser or a newer version of the page has closed it. */
export class Connection {
  /** While this is set, reads give up on a busy database. */
  hurried = false;
  /** Whether a read was given up and is still unanswered. */
  busy = false;
  private opening: Promise<Database> | undefined;

  constructor(readonly name = NAME) {}

  /** What cannot be read is missing. The next write finds out why, and reports it. */
  async read<Value>(work: (stores: Stores<"readonly">) => Promise<Value>): Promise<Value | undefined> {
    const reading = this.transact("readonly", work)
      .catch(() => this.transact("readonly", work))
      .catch(() => undefined);
    if (!this.hurried) return reading;
    await this.opening?.catch(() => {});
    const answer = reading.then((value) => {
      this.busy = false;
      return { value };
    });
    const answered = this.busy ? undefined : await answerWithin(answer);
    this.busy = !answered;
    return answered?.value;
  }

  /** All of the work is committed, or none. It may await nothing but the database. */
  write<Value>(work: (stores: Stores) => Promise<Value>): Promise<Value> {
    return this.transact("readwrite", work);
  }

  private close(): void {
    this.opening?.then((database) => database.close()).catch(() => {});
    this.opening = undefined;
  }

  private async transact<Mode extends IDBTransactionMode, Value>(
    mode: Mode,
    work: (stores: Stores<Mode>) => Promise<Value>,
  ): Promise<Value> {
    const database = await this.open();
    let transaction: IDBPTransaction<Layout, typeof STORES, Mode> | undefined;
    try {
      transaction = database.transaction(STORES, mode);
      const stores = Object.fromEntries(STORES.map((name) => [name, transaction?.objectStore(name)]));
      return (await Promise.all([work(stores as Stores<Mode>), transaction.done]))[0];
    } catch (error) {
      orNothing(() => transaction?.abort());
      // Safari loses connections without closing them.
      this.close();
      throw transaction?.error ?? error;
    }
  }

  private open(): Promise<Database> {
    this.opening ??= new Promise((resolve, reject) => {
      const close = (): void => this.close();
      // This may throw at once, and must be tried again all the same.
      const opened = Promise.resolve().then(() =>
        openDB<Layout>(this.name, FORMAT_VERSION, { upgrade: create, blocking: close, terminated: close }),
      );
      const timer = setTimeout(reject, OPEN_PATIENCE_MS, new Error("the database does not open"));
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

/** Nothing, if the answer is late. */
export function answerWithin<Value>(answer: Promise<Value>): Promise<Value | undefined> {
  return Promise.race([answer, new Promise<undefined>((resolve) => setTimeout(resolve, BUSY_PATIENCE_MS))]);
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

export async function readProfile({ profile }: Stores<IDBTransactionMode>): Promise<Profile> {
  return ((await profile.get(PROFILE)) ?? {}) as Profile;
}

/** For what may throw, as `localStorage` does when it is blocked or full, or a game that does not replay. */
export function orNothing<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function localKeys(prefix: string): string[] {
  return (orNothing(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));
}
