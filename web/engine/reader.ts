/** Links and layouts as people paste them, and drafts. It is no part of the first load: await `loadReader()` before use. */

import type { LayoutReading } from "#wasm/reader";

export type { DraftView, Entry } from "#wasm/reader";
export {
  default as start,
  enterCard,
  isLayout,
  layoutFaults,
  linkField,
  newDraft,
  readDraft,
  readLayout,
  readLink,
  removeCard,
  shortLink,
  translateName,
  writeLayout,
} from "#wasm/reader";

export type LayoutProblem = Extract<LayoutReading, { problem: unknown }>["problem"];
