// npm run wasm [-- table | engine]

import { main } from "./lib/run.js";
import { buildWasm } from "./lib/wasm.js";

await main(() => buildWasm(process.argv.slice(2)));
