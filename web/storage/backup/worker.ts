/** Does one export or import, away from the page. */

import { loadRules } from "../../engine/rules.ts";
import { loadSync } from "../../engine/sync.ts";
import { Connection } from "../database.ts";
import type { Write } from "../writes.ts";
import { type Exported, exportRecords } from "./export.ts";
import { type Imported, type ImportFault, type ImportOptions, importRecords } from "./import.ts";

export type Job = { database: string } & ({ unsaved: Write[] } | { file: Blob; options: ImportOptions });
export type Reply = { share: number } | { outcome: Exported | Imported | ImportFault } | { error: string };

declare const FileReaderSync: new () => { readAsText(file: Blob): string };

const reply = (message: Reply): void => postMessage(message);

let lastPercent = -1;

function progress(share: number): void {
  const percent = Math.floor(share * 100);
  if (percent > lastPercent) reply({ share });
  lastPercent = percent;
}

async function run(job: Job): Promise<Exported | Imported | ImportFault> {
  const connection = new Connection(job.database);
  if ("unsaved" in job) return exportRecords(connection, job.unsaved, progress);
  let text: string;
  try {
    // Unlike `Blob.text`, this honours a byte-order mark.
    text = new FileReaderSync().readAsText(job.file);
  } catch {
    return { fault: "unreadable" };
  }
  await Promise.all([loadRules(), loadSync()]);
  return importRecords(connection, text, job.options, progress);
}

self.onmessage = ({ data }: MessageEvent<Job>) =>
  run(data).then(
    (outcome) => reply({ outcome }),
    (error) => reply({ error: String(error) }),
  );
