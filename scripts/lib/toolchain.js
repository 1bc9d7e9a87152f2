// Finds or installs a Rust that can compile to WebAssembly.

import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { executable, findProgram, inToolCache } from "./paths.js";
import { Failure, outputOf, run, say } from "./run.js";

/** @typedef {{ cargo: string, rustc: string, env: NodeJS.ProcessEnv }} Toolchain */

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
const condaFolder = inToolCache(`rust-${CONDA_RUST}`);
/** Written last, so that an interrupted install is not taken for a whole one. */
const condaMarker = path.join(condaFolder, "installed");

const ADVICE = `Building the game needs Rust with the ${WASM_TARGET} target. Do one of these, then try again:
  - Install Rust from https://rustup.rs, and run: rustup target add ${WASM_TARGET}
  - If your system's package manager installed Rust, install its wasm32 standard library as well.
  - Install micromamba (https://mamba.readthedocs.io), and this command will fetch a Rust of its own.`;

/** @type {Toolchain} */
const active = { cargo: "cargo", rustc: "rustc", env: process.env };

/** @returns {Promise<Toolchain>} */
export async function ensureWasmToolchain() {
  if (hasWasmTarget(active)) return active;
  if (existsSync(condaMarker)) return condaToolchain();

  const micromamba = findProgram(process.env.MAMBA_EXE || "micromamba");
  // Where its server cannot be reached rustup may wait for ever. Be brief if there is another way.
  if (await addTargetWithRustup(micromamba ? 20 : 300)) return active;
  if (!micromamba) throw new Failure(ADVICE);
  await installWithMicromamba(micromamba);
  return condaToolchain();
}

/** A Rust for this machine's own code: the user's if they have one. */
export async function ensureNativeToolchain() {
  return findProgram("cargo") ? active : ensureWasmToolchain();
}

/** @param {Toolchain} toolchain */
function hasWasmTarget({ rustc, env }) {
  try {
    return existsSync(outputOf(rustc, ["--print", "target-libdir", "--target", WASM_TARGET], { env }));
  } catch {
    return false;
  }
}

/** @param {number} seconds */
async function addTargetWithRustup(seconds) {
  if (!findProgram("rustup")) return false;
  say(`Adding Rust's WebAssembly target with rustup (waiting up to ${seconds} s)`);
  await run("rustup", ["target", "add", WASM_TARGET], { timeout: seconds * 1000 }).catch((error) =>
    say(error.message),
  );
  return hasWasmTarget(active);
}

/** @param {string} micromamba */
async function installWithMicromamba(micromamba) {
  say(`Installing Rust ${CONDA_RUST} for WebAssembly in ${condaFolder} (once; about 2 GB)`);
  const channel = ["--override-channels", "--channel", "conda-forge"];
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
  await run(micromamba, ["create", "--yes", "--quiet", "--prefix", condaFolder, ...channel, ...packages]);
  if (!hasWasmTarget(condaToolchain())) throw new Failure(ADVICE);
  writeFileSync(condaMarker, "");
}

/** @returns {Toolchain} */
function condaToolchain() {
  const bin = path.join(condaFolder, process.platform === "win32" ? "Library/bin" : "bin");
  const rustc = path.join(bin, executable("rustc"));
  return {
    cargo: path.join(bin, executable("cargo")),
    rustc,
    env: { ...process.env, RUSTC: rustc, PATH: `${bin}${path.delimiter}${process.env.PATH}` },
  };
}
