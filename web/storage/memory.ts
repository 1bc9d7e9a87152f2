/** What a tab holds of the records: the settings, its game, and the writes that the database has not confirmed. */

import type { Link } from "../engine/types.ts";
import type { Choices, Result, Save, Settings } from "./formats.ts";
import { local, NOTE } from "./local.ts";
import { joinChoices, settingsOf } from "./settings.ts";

/** Plain data, with one of these fields or more. Repeating a write changes nothing. */
export interface Write {
  save?: Save;
  /** The save's line when this tab and the database last agreed on it. */
  base?: string;
  result?: Result;
  helped?: Link;
  choices?: Choices;
  milestone?: string;
  current?: string;
  /** The id of a save to set aside. */
  damaged?: string;
}

/** A page that is closing, or whose writes fail, leaves them in `localStorage` for the next. */
export interface Note {
  erasures?: number;
  writes: [key: string, Write][];
}

/** The first three are about the game that was last kept. */
export type Change =
  | { type: "save"; save: Save }
  | { type: "removed"; id: string }
  | { type: "helped"; deal: Link }
  | { type: "settings" }
  | { type: "erased" };

export type Trouble = "cannot-save" | "damaged" | "newer";

export class Memory {
  /** A write replaces the one before it with the same key. A save's key is its id. */
  readonly journal = new Map<string, Write>();
  /** Version 1 records that the database could not take. They are read from here instead. */
  unmigrated: Write[] = [];
  choices: Choices = {};
  settings: Settings = settingsOf({});
  /** The game on the table, with the line on which the tab and the database last agreed. */
  table: { save: Save; base?: string; helped?: boolean } | undefined;
  /** Saves that were deleted, and which the game may still try to keep as it leaves them. */
  readonly gone = new Set<string>();
  /** How often everything had been erased, when this tab last looked. */
  erasures: number | undefined;
  trouble: Trouble | undefined;
  readonly changeListeners: ((change: Change) => void)[] = [];
  readonly troubleListeners: ((trouble: Trouble | undefined) => void)[] = [];
  /** Whether `localStorage` has a note of the journal, which must then be kept true. */
  noted = false;
  private readonly noteKey = NOTE + Math.random();

  /** The values of one field in all that the database does not hold yet, the latest last. */
  unsaved<Field extends keyof Write>(field: Field): NonNullable<Write[Field]>[] {
    return this.writes().flatMap((write) => write[field] ?? []);
  }

  writes(): Write[] {
    return [...this.unmigrated, ...this.journal.values()];
  }

  /** Returns whether it worked. */
  note(): boolean | undefined {
    const note: Note = { erasures: this.erasures, writes: [...this.journal] };
    this.noted = this.journal.size > 0;
    return local((storage) => {
      if (this.noted) storage.setItem(this.noteKey, JSON.stringify(note));
      else storage.removeItem(this.noteKey);
      return true;
    });
  }

  takeChoices(choices?: Choices): void {
    this.choices = joinChoices(this.choices, choices, ...this.unsaved("choices"));
    const settings = settingsOf(this.choices);
    if (JSON.stringify(settings) === JSON.stringify(this.settings)) return;
    this.settings = settings;
    this.emit({ type: "settings" });
  }

  report(trouble: Trouble | undefined): void {
    if (trouble === this.trouble && trouble !== "damaged") return;
    this.trouble = trouble;
    for (const listener of this.troubleListeners) listener(trouble);
  }

  emit(change: Change): void {
    for (const listener of this.changeListeners) listener(change);
  }
}
