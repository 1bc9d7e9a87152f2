// npm run fuzz [-- layout | link | moves | save] [--seconds N]

import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { inRoot } from "./lib/paths.js";
import { choose, Failure, main, run, say, succeeds } from "./lib/run.js";
import { vectors } from "./lib/vectors.js";

const positions = vectors("positions").map(({ link }) => link);

/** Real inputs for each target to start from: chance alone would never write a legal game. */
const SEEDS = {
  layout: ["layouts", "midgame"].flatMap(vectors).map(({ text }) => text),
  link: [
    ...["links", "messages", "pasted"].flatMap(vectors).map(({ link }) => link),
    ...vectors("short-links").map(({ short }) => short),
    ...positions,
    "game=robie&cards=xAC2HxKS5Dxz&moves=7D.3H.d",
  ],
  moves: ["d.w-f", "r", "t2-f.t6-t7", "w-t3", "t10-t12", "s.f1"],
  save: positions.map((link) => {
    const [deal, moves = ""] = link.split("&moves=");
    return `${deal}\n1\n${moves.replaceAll(".d", " d")}`;
  }),
};

await main(async () => {
  const { values, positionals } = parseArgs({
    options: { seconds: { type: "string", default: "600" } },
    allowPositionals: true,
  });
  if (!/^[1-9]\d*$/.test(values.seconds)) throw new Failure("--seconds must be a whole number from 1 up.");
  const targets = choose(SEEDS, positionals);
  if (!succeeds("cargo", ["fuzz", "--version"]))
    throw new Failure("First run: cargo install --locked cargo-fuzz");

  for (const [target, seeds] of targets) {
    const corpus = inRoot("fuzz/corpus", target);
    mkdirSync(corpus, { recursive: true });
    for (const [index, seed] of seeds.entries()) writeFileSync(path.join(corpus, `seed-${index}`), seed);
    say(`Fuzzing ${target} for ${values.seconds} s`);
    // The parsers are safe Rust, so no sanitizer is needed, and therefore no nightly compiler.
    const limits = [`-max_total_time=${values.seconds}`, "-timeout=5", "-dict=fuzz/links.dict"];
    await run("cargo", ["fuzz", "run", "--sanitizer", "none", target, "--", ...limits]);
  }
});
