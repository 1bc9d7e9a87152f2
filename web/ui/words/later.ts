/** Importing this adds the English messages that the first deal does not need. */

import type { CompiledMessage } from "icu-minify/format";
import { addFallbacks } from "./catalogue.ts";

const files = import.meta.glob<Record<string, CompiledMessage>>(["./en/*.json", "!./en/table.json"], {
  query: "?messages",
  import: "default",
  eager: true,
});

addFallbacks(Object.values(files));
