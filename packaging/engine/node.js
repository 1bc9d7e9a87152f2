// Node's `fetch` cannot read files, so here `init()` reads the module from disk.

import { readFile } from "node:fs/promises";
import initFrom from "./engine.js";

export * from "./engine.js";

/** @type {typeof initFrom} */
export default async function init(source) {
  return initFrom(source ?? { module_or_path: await readFile(new URL("engine_bg.wasm", import.meta.url)) });
}
