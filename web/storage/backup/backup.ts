/** Export and import, as the page asks for them. Each rejects only if its worker cannot run. */

import type { Records } from "../records.ts";
import type { Exported } from "./export.ts";
import type { Imported, ImportFault, ImportOptions, Progress } from "./import.ts";
import type { Job, Reply } from "./worker.ts";

export const MOST_IMPORT_MEGABYTES = 256;

export async function exportBackup(records: Records, progress: Progress): Promise<Exported> {
  await records.settled();
  return inWorker({ database: records.connection.name, unsaved: records.unsaved }, progress);
}

export async function importBackup(
  records: Records,
  file: Blob,
  choices: Pick<ImportOptions, "skipDamaged" | "restore">,
  progress: Progress,
): Promise<Imported | ImportFault> {
  if (file.size > MOST_IMPORT_MEGABYTES * 1e6) return { fault: "tooLarge" };
  await records.settled();
  const options = { ...choices, onTable: records.onTable };
  const outcome = await inWorker<Imported | ImportFault>(
    { database: records.connection.name, file, options },
    progress,
  );
  await records.changed();
  return outcome;
}

function inWorker<Outcome>(job: Job, progress: Progress): Promise<Outcome> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return new Promise<Outcome>((resolve, reject) => {
    worker.onerror = reject;
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("share" in data) progress(data.share);
      else if ("outcome" in data) resolve(data.outcome as Outcome);
      else reject(new Error(data.error));
    };
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}
