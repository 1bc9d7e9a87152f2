/** One search, shared between the cores that the page can spare. */

import type { Finding, Solver } from "./solver.ts";
import type { Link } from "./types.ts";

/** More would leave each too little memory to prove a loss. */
const MOST_WORKERS = 4;
/** Most searches are over sooner than a worker starts. */
const HIRE_AFTER_MS = 250;
const UNKNOWN: Finding = { verdict: "unknown", moves: "" };

type Worker = Pick<Solver, "ask">;

export interface Crew {
  /** How many workers may search, the lead among them. */
  size: number;
  lead: Worker;
  /** Starts a worker that lasts until the signal. */
  hire(until: AbortSignal): Worker;
}

/** One core is left for the page. */
export function crewSize(cores: number): number {
  return Math.max(1, Math.min(MOST_WORKERS, cores - 1));
}

/** The first to decide gives the answer. Only the lead's failure is the search's. */
export function searchTogether(
  crew: Crew,
  link: Link,
  seconds: number,
  signal: AbortSignal,
): Promise<Finding> {
  const shift = new AbortController();
  let hiring: ReturnType<typeof setTimeout> | undefined;
  const end = (): void => {
    clearTimeout(hiring);
    signal.removeEventListener("abort", end);
    shift.abort();
  };
  return new Promise<Finding>((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", end);
    shift.signal.addEventListener("abort", () => reject(signal.reason));
    let searching = crew.size;
    const hear = (finding: Finding): void => {
      if (finding.verdict !== "unknown" || --searching === 0) resolve(finding);
    };
    const search = (worker: Worker, index: number): Promise<Finding> =>
      worker.ask("search", { link, seconds, share: { index, count: crew.size } }, shift.signal);
    search(crew.lead, 0).then(hear, reject);
    hiring = setTimeout(() => {
      for (let index = 1; index < crew.size; index++)
        search(crew.hire(shift.signal), index).then(hear, () => hear(UNKNOWN));
    }, HIRE_AFTER_MS);
  }).finally(end);
}
