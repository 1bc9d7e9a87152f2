/** Links, as the core reads and writes them. */

import type { Reading } from "#wasm/reader";
import { readPlainLink } from "#wasm/table";
import type { Deal, Link } from "./types.ts";

export { dealLink, randomSeed, readPlainLink } from "#wasm/table";

export type BadReading = Extract<Reading, { problem: unknown }>;
export type GoodReading = Exclude<Reading, BadReading>;

/** Fetches and starts the reader of all other text. */
export async function loadReader(): Promise<typeof import("./reader.ts")> {
  const reader = await import("./reader.ts");
  await reader.start();
  return reader;
}

/** What an address's query and fragment ask for. The page's own addresses need not wait for the reader. */
export async function readAddressText(text: string, current?: Link): Promise<Reading | undefined> {
  if (text === "") return undefined;
  const plain = readPlainLink(text.slice(1));
  return plain ? { kind: "link", ...plain } : (await loadReader()).readLink(text, current);
}

/** For a link that the core wrote. */
export function dealOf(link: Link): Deal {
  const reading = readPlainLink(link);
  if (!reading) throw new Error(`${link} is no deal`);
  return reading.deal;
}
