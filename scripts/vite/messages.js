// Compiles a file of the catalogue, imported as `name.json?messages`, so that the page ships no message parser.

import compile from "icu-minify/compile";
import { readJson } from "../lib/npm.js";

const QUERY = "?messages";

/** @returns {import("vite").Plugin} */
export function messages() {
  return {
    name: "messages",
    enforce: "pre",
    load(id) {
      if (!id.endsWith(QUERY)) return;
      const file = id.slice(0, -QUERY.length);
      this.addWatchFile(file);
      const compiled = Object.entries(readJson(file)).map(([key, message]) => [key, compile(message)]);
      return { code: JSON.stringify(Object.fromEntries(compiled)), moduleType: "json" };
    },
  };
}
