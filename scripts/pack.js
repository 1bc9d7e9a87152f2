// npm run pack:site, npm run pack:engine

import path from "node:path";
import { packEngine, packSite } from "./lib/pack.js";
import { root } from "./lib/paths.js";
import { choose, main, say } from "./lib/run.js";

await main(async () => {
  for (const [, pack] of choose({ site: packSite, engine: packEngine }, process.argv.slice(2))) {
    say(`Wrote ${path.relative(root, await pack())}`);
  }
});
