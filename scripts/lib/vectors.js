// The worked examples in vectors/.

import { readFileSync } from "node:fs";
import { inRoot } from "./paths.js";

/**
 * The rows of a file, which is named without its ending.
 * @param {string} name
 */
export function vectors(name) {
  const lines = readFileSync(inRoot("vectors", `${name}.jsonl`), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line));
}
