// The solver on 200 Maria deals that play no part in tuning, natively and in Chromium.

import { outputOf } from "../../scripts/lib/run.js";
import { ensureNativeToolchain } from "../../scripts/lib/toolchain.js";
import { inChromium, percentile, print, sum } from "./harness.js";

const FIRST_SEED = 800_001;
const SEEDS = 200;
const SECONDS = 10;
/** The two take turns, so that a machine whose speed drifts slows both alike. */
const SEEDS_A_TURN = 5;

export async function benchmarkSolver() {
  const [native, deals] = [[], []];
  const memoryBytes = await inChromium("build/wasm/engine", async (profile) => {
    const { page } = await profile();
    await page.goto("./engine.js");
    for (let first = FIRST_SEED; first < FIRST_SEED + SEEDS; first += SEEDS_A_TURN) {
      const last = first + SEEDS_A_TURN - 1;
      native.push(...(await runNatively(first, last)));
      deals.push(...(await page.evaluate(runInPage, [first, last, SECONDS])));
    }
    return page.evaluate(
      async () => (await (await import(location.href)).default()).memory.buffer.byteLength,
    );
  });
  report("native", native);
  report("Chromium", deals);
  print("Chromium: the whole module's memory at the end", `${(memoryBytes / 1e6).toFixed(0)} MB`);

  // The search is repeatable, so a deal that both decided took the same positions in both.
  const both = [...native.keys()].filter((index) =>
    [native, deals].every((run) => run[index].verdict !== "unknown"),
  );
  const [nativeTime, wasmTime] = [native, deals].map((run) => sum(both.map((index) => run[index].seconds)));
  print(
    `wasm time over native, on the ${both.length} deals that both decided`,
    `${(wasmTime / nativeTime).toFixed(2)}×`,
  );
}

async function runNatively(first, last) {
  const { cargo, env } = await ensureNativeToolchain();
  const command = `run --release -p solitaire-solver --example benchmark -- --json --first ${first} --last ${last}`;
  return outputOf(cargo, command.split(" "), { env }).split("\n").map(JSON.parse);
}

async function runInPage([first, last, seconds]) {
  const engine = await import(location.href);
  await engine.default();
  const deals = [];
  for (let seed = first; seed <= last; seed++) {
    const start = performance.now();
    const elapsed = () => (performance.now() - start) / 1000;
    const solver = new engine.Solver(`game=maria&seed=${seed}`);
    let solution;
    do solution = solver.advance(20_000);
    while (!solution.done && solution.verdict === "unknown" && elapsed() < seconds);
    const decidedIn = elapsed();
    if (decidedIn < seconds) solution = solver.advanceFor(seconds - decidedIn);
    solver.free();
    const moves = solution.moves.split(".").length;
    deals.push({ ...solution, decidedIn, seconds: elapsed(), moves });
  }
  return deals;
}

function report(name, deals) {
  const won = deals.filter(({ verdict, decidedIn }) => verdict === "winnable" && decidedIn <= SECONDS);
  const total = (field) => sum(deals.map((deal) => deal[field]));
  print(`${name}: won in 1 s a deal`, won.filter(({ decidedIn }) => decidedIn <= 1).length);
  print(`${name}: won in ${SECONDS} s`, won.length);
  print(
    `${name}: proved lost in ${SECONDS} s`,
    deals.filter(({ verdict }) => verdict === "unwinnable").length,
  );
  print(
    `${name}: median line`,
    percentile(
      won.map(({ moves }) => moves),
      0.5,
    ),
  );
  print(`${name}: positions a second`, `${(total("positions") / total("seconds") / 1e6).toFixed(2)} M`);
  print(
    `${name}: the search's peak memory`,
    `${(Math.max(...deals.map(({ peakBytes }) => peakBytes)) / 1e6).toFixed(0)} MB`,
  );
}
