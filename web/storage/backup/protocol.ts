/** What passes between the page and the worker that exports and imports. */

import type { Write } from "../memory.ts";
import type { Merged } from "../merge.ts";

/** Is given the share of the work that is done. */
export type Progress = (share: number) => void;

export interface Exported {
  file: Blob;
  saves: number;
  results: number;
  /** False if the database could not be read, so that the file holds only what was in memory. */
  whole: boolean;
}

export interface ImportOptions {
  /** Without this, a file with a damaged record is refused. */
  skipDamaged?: boolean;
  /** The id of the save on the table. */
  onTable?: string;
}

export interface Imported extends Merged {
  skipped: number;
}

export interface Damage {
  part: "settings" | "saves" | "results" | "helped" | "milestones";
  /** Counted from 1. */
  number: number;
}

/** After any of these, nothing has changed. */
export type ImportFault =
  | { fault: "tooLarge" | "unreadable" | "notAnExport" | "damagedFile" | "newer" | "noRoom" | "cannotSave" }
  | { fault: "damagedRecords"; count: number; first: Damage };

export type Job = { database: string } & ({ unsaved: Write[] } | { file: Blob; options: ImportOptions });

export type Reply = { share: number } | { outcome: Exported | Imported | ImportFault } | { error: string };
