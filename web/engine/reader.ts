/** Links and layouts as people paste them. It is no part of the first load: await `loadReader()` before use. */

import type { LayoutReading } from "#wasm/reader";

export {
  default as start,
  isLayout,
  linkField,
  readLayout,
  readLink,
  shortLink,
  translateName,
  writeLayout,
} from "#wasm/reader";

export type LayoutProblem = Extract<LayoutReading, { problem: unknown }>["problem"];
