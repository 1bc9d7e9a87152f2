/** Versioned records in `localStorage`, one to a key so that tabs never write over each other's. */

import * as v from "valibot";
import { FORMAT_VERSION } from "./formats.ts";

/** Every site on an origin shares the one storage. */
const PREFIX = "maria-robie:";
export const SET_ASIDE = "damaged:";

export type Trouble = "cannot-save" | "damaged" | "newer";

export class Store {
  /** What could not be written, so that the game carries on until the page closes. */
  private readonly unsaved = new Map<string, string>();
  /** Damaged records that there was no room to set aside. */
  private readonly untouchable = new Set<string>();
  private readonly reported = new Set<Trouble>();

  /** `storage` is a function because merely naming `localStorage` can throw. Each trouble is reported once. */
  constructor(
    private readonly storage: () => Storage,
    private readonly onTrouble: (trouble: Trouble) => void,
  ) {}

  text(key: string): string | undefined {
    return this.unsaved.get(key) ?? this.storedText(key);
  }

  keys(start: string): string[] {
    const stored = this.attempt((storage) => Object.keys(storage)) ?? [];
    const ours = stored
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
    return [...new Set([...ours, ...[...this.unsaved.keys()].filter((key) => key.startsWith(start))])];
  }

  /** A damaged record is set aside, and one from a newer version is left as it is. Neither is returned. */
  read<Format extends v.GenericSchema>(key: string, format: Format): v.InferOutput<Format> | undefined {
    const text = this.text(key);
    if (text === undefined) return undefined;
    const record = parseJson(text);
    const checked = v.safeParse(format, record);
    if (checked.success) return checked.output;
    if (!isNewer(record)) this.setAside(key);
    return undefined;
  }

  /** Returns whether the record reached the browser's storage. */
  write(key: string, record: object): boolean {
    const text = JSON.stringify(record);
    const newer = isNewer(parseJson(this.storedText(key)));
    if (!newer && !this.untouchable.has(key) && this.put(key, text)) {
      this.unsaved.delete(key);
      return true;
    }
    this.unsaved.set(key, text);
    this.report(newer ? "newer" : "cannot-save");
    return false;
  }

  remove(key: string): void {
    this.unsaved.delete(key);
    if (!isNewer(parseJson(this.storedText(key))))
      this.attempt((storage) => storage.removeItem(PREFIX + key));
  }

  setAside(key: string): void {
    const text = this.storedText(key);
    if (text === undefined) return;
    if (this.put(`${SET_ASIDE}${Date.now()}:${key}`, text)) this.remove(key);
    else this.untouchable.add(key);
    this.report("damaged");
  }

  private storedText(key: string): string | undefined {
    return this.attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined;
  }

  private put(key: string, text: string): boolean {
    const written = this.attempt((storage) => {
      storage.setItem(PREFIX + key, text);
      return true;
    });
    return written === true;
  }

  private attempt<Value>(use: (storage: Storage) => Value): Value | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }

  private report(trouble: Trouble): void {
    if (!this.reported.has(trouble)) this.onTrouble(trouble);
    this.reported.add(trouble);
  }
}

function parseJson(text = "null"): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function isNewer(record: unknown): boolean {
  return (
    record instanceof Object && "v" in record && typeof record.v === "number" && record.v > FORMAT_VERSION
  );
}
