/** Links and layouts as people paste them, and drafts. It is no part of the first load: await `loadReader()` before use. */

import type { LayoutReading } from "#wasm/reader";

export * from "#wasm/reader";
export { default as start } from "#wasm/reader";

export type LayoutProblem = Extract<LayoutReading, { problem: unknown }>["problem"];
