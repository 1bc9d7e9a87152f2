// npm run check:release [-- site | engine | crates | clone]

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { ensurePackages } from "./lib/npm.js";
import { choose, main, say } from "./lib/run.js";

/** Imported when they are run, since some need installed packages. */
const CHECKS = {
  site: () => import("./release/site.js"),
  engine: () => import("./release/engine.js"),
  crates: () => import("./release/crates.js"),
  clone: () => import("./release/clone.js"),
};

await main(async () => {
  const checks = choose(CHECKS, process.argv.slice(2));
  await ensurePackages();
  for (const [name, load] of checks) {
    const folder = mkdtempSync(path.join(tmpdir(), `solitaire-${name}-`));
    say(`Release check "${name}", in ${folder} (kept if it fails)`);
    await (await load()).check(folder);
    rmSync(folder, { recursive: true });
    say(`Release check "${name}" passed`);
  }
});
