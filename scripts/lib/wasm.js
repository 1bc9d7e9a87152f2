// Builds the Rust crates into ES modules under build/wasm/: cargo, then wasm-bindgen, then wasm-opt.

import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { ensurePackages, readJson, runTool } from "./npm.js";
import { cargoHome, executable, inRoot, inToolCache, root } from "./paths.js";
import { choose, outputOf, run, say } from "./run.js";
import { ensureWasmToolchain, WASM_TARGET } from "./toolchain.js";

/** @typedef {import("./toolchain.js").Toolchain} Toolchain */
/** @typedef {{ crate?: string, profile: string, features: string[], optimise: string[] }} Recipe */

/** @type {(feature: string) => Recipe} */
const small = (feature) => ({
  profile: "wasm-small",
  features: ["--no-default-features", "--features", feature],
  optimise: ["-Oz", "--converge"],
});

/** @type {Record<string, Recipe>} */
const MODULES = {
  // The rules alone. The first deal waits for this one.
  table: small("table"),
  // Links and layouts as people paste them.
  reader: { ...small("reader"), profile: "wasm-reader" },
  // All of that, and the solver.
  engine: { profile: "wasm-fast", features: [], optimise: ["-O3"] },
  // Merging saves, and the link to another device.
  sync: { ...small(""), crate: "solitaire-sync" },
};

const targetFolder = path.resolve(root, process.env.CARGO_TARGET_DIR || "target");

/**
 * Sets up what is missing, then builds the named modules, or all of them.
 * @param {string[]} [names]
 */
export async function buildWasm(names = []) {
  const modules = choose(MODULES, names);
  await ensurePackages();
  const toolchain = await ensureWasmToolchain();
  const generator = await ensureGenerator(toolchain);
  for (const [name, recipe] of modules) {
    say(`Compiling the ${name} module`);
    await bindAndOptimise(name, recipe, await compile(recipe, toolchain), generator);
  }
}

/**
 * The bindings generator, built once for each version of wasm-bindgen.
 * @param {Toolchain} toolchain
 */
async function ensureGenerator({ cargo, env }) {
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(
    readFileSync(inRoot("Cargo.lock"), "utf8"),
  )?.[1];
  const source = digest(readFileSync(inRoot("crates/solitaire-bindgen/src/main.rs")));
  const generator = inToolCache(executable(`bindgen-${version}-${source}`));
  if (existsSync(generator)) return generator;

  say("Building the bindings generator (once; about a minute)");
  const options = ["--package", "solitaire-bindgen", "--profile", "tool", "--target-dir", targetFolder];
  await run(cargo, ["build", ...options], { env });
  // Renamed into place, so that another checkout never runs half a file.
  const partial = `${generator}.${process.pid}`;
  mkdirSync(inToolCache(), { recursive: true });
  copyFileSync(path.join(targetFolder, "tool", executable("solitaire-bindgen")), partial);
  renameSync(partial, generator);
  return generator;
}

/**
 * @param {Recipe} recipe
 * @param {Toolchain} toolchain
 * @returns {Promise<string>} the path of the compiled module
 */
async function compile({ crate = "solitaire-wasm", profile, features }, toolchain) {
  // Asking for the cdylib alone lets rustc optimise across crates, which it skips beside an rlib.
  const what = ["--package", crate, "--lib", "--crate-type", "cdylib", ...features];
  const how = ["--profile", profile, "--target", WASM_TARGET, "--target-dir", targetFolder];
  // Reference types crash Safari 15 to 16.3. The bindings generator has to be kept from them too.
  const flags = ["-Ctarget-feature=-reference-types", ...pathRemapping(toolchain)];
  const env = { ...toolchain.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
  await run(toolchain.cargo, ["rustc", ...what, ...how], { env });
  return path.join(targetFolder, WASM_TARGET, profile, `${crate.replace("-", "_")}.wasm`);
}

/**
 * Flags that keep the builder's folders out of the module, where panic messages would carry them.
 * @param {Toolchain} toolchain
 */
function pathRemapping({ rustc, env }) {
  const folders = {
    ".": root,
    cargo: cargoHome,
    rust: outputOf(rustc, ["--print", "sysroot"], { env }),
  };
  return Object.entries(folders).map(([alias, folder]) => `--remap-path-prefix=${folder}=${alias}`);
}

/**
 * @param {string} name
 * @param {Recipe} recipe
 * @param {string} compiled
 * @param {string} generator
 */
async function bindAndOptimise(name, { optimise }, compiled, generator) {
  const folder = inRoot("build/wasm", name);
  const wasm = path.join(folder, `${name}_bg.wasm`);
  const stamp = path.join(folder, ".inputs");
  const optimiser = readJson(inRoot("node_modules/binaryen/package.json")).version;
  const inputs = digest(readFileSync(compiled), generator, optimiser, ...optimise);
  if (existsSync(wasm) && existsSync(stamp) && readFileSync(stamp, "utf8") === inputs) return;

  say(`Writing the ${name} module's bindings and optimising it`);
  rmSync(stamp, { force: true });
  await run(generator, [compiled, folder, name]);
  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  await runTool("binaryen", "wasm-opt", [wasm, ...optimise, ...strip, "--output", wasm]);
  writeFileSync(stamp, inputs);
  const bytes = readFileSync(wasm);
  say(`${path.relative(root, wasm)}: ${bytes.length} bytes, ${gzipSync(bytes).length} gzipped`);
}

/** @param {(string | Buffer)[]} parts */
function digest(...parts) {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 16);
}
