// npm run bench [-- solver page coach review storage]

import { ensurePackages } from "../../scripts/lib/npm.js";
import { choose, main, say } from "../../scripts/lib/run.js";
import { buildSite } from "../../scripts/lib/site.js";

// Imported late, because they need the packages and the wasm that the set-up provides.
const BENCHMARKS = {
  solver: async () => (await import("./solver.js")).benchmarkSolver(),
  page: async () => (await import("./page.js")).benchmarkPage(),
  coach: async () => (await import("./coach.js")).benchmarkCoach(),
  review: async () => (await import("./review.js")).benchmarkReview(),
  storage: async () => (await import("./storage.js")).benchmarkStorage(),
};

await main(async () => {
  const chosen = choose(BENCHMARKS, process.argv.slice(2));
  await ensurePackages();
  await buildSite();
  await (await import("../../scripts/lib/browsers.js")).ensureChromium();
  for (const [name, benchmark] of chosen) {
    say(`Benchmark: ${name}`);
    await benchmark();
  }
});
