// npm test [-- stage... [arguments for the stage's runner]]

import { spawn } from "node:child_process";
import { ensurePackages, runTool } from "./lib/npm.js";
import { inRoot } from "./lib/paths.js";
import { choose, Failure, main, report, run, say } from "./lib/run.js";
import { buildSite, siteFolder } from "./lib/site.js";
import { ensureNativeToolchain } from "./lib/toolchain.js";
import { buildWasm } from "./lib/wasm.js";

// These need installed packages, so they are imported after the set-up.
const browsers = () => import("./lib/browsers.js");
const floor = () => import("./lib/floor-check.js");
const messages = () => import("./lib/messages.js");
const budget = () => import("./lib/budget.js");

const needWasm = once(buildWasm);
const needGeneratedCode = once(async () => {
  await needWasm();
  (await messages()).writeMessageTypes();
});
const needSite = once(buildSite);
const needSiteAndChromium = once(async () => {
  await needSite();
  await (await browsers()).ensureChromium();
});

const FUZZ = ["--manifest-path", "fuzz/Cargo.toml"];
const STRICTLY = ["--locked", "--all-targets", "--", "-D", "warnings"];

/** @type {string[]} */
const notes = [];

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const STAGES = {
  async rustfmt() {
    await cargo(["fmt", "--all", "--check"]);
    await cargo(["fmt", ...FUZZ, "--check"]);
  },
  async clippy() {
    await cargo(["clippy", "--workspace", ...STRICTLY]);
    for (const feature of ["table", "reader"]) {
      const small = ["--no-default-features", "--features", feature];
      await cargo(["clippy", "--package", "solitaire-wasm", ...small, ...STRICTLY]);
    }
    await cargo(["clippy", ...FUZZ, "--no-default-features", ...STRICTLY]);
  },
  rustdoc: () => cargo(["doc", "--locked", "--no-deps"], { RUSTDOCFLAGS: "-D warnings" }),
  rust: (args) => cargo(["test", "--locked", ...args]),
  biome: (args) => runTool("@biomejs/biome", "biome", ["check", "--error-on-warnings", ...args]),
  async types(args) {
    await needGeneratedCode();
    await runTool("typescript", "tsc", args);
  },
  async imports() {
    await needGeneratedCode();
    await runTool("dependency-cruiser", "depcruise", ["web", "scripts"]);
    await runTool("knip", "knip", ["--no-progress"]);
  },
  async unit(args) {
    await needWasm();
    await vitest("unit", args);
  },
  build: needSite,
  async floor() {
    await needSite();
    (await floor()).checkFloor(siteFolder);
  },
  async budget() {
    await needSiteAndChromium();
    await (await budget()).checkByteBudget(siteFolder);
  },
  async browser(args) {
    await needSiteAndChromium();
    await runTool("@playwright/test", "playwright", ["test", ...args]);
  },
  async "cross-browser"(args) {
    await needSiteAndChromium();
    const missing = (await browsers()).missingBrowsers();
    notes.push(...missing.map((browser) => `Not found, so not tested: ${browser}`));
    await vitest("cross-browser", ["--reporter=verbose", ...args]);
    if (missing.length > 0 && process.env.REQUIRE_ALL_BROWSERS) {
      throw new Failure("REQUIRE_ALL_BROWSERS is set, and a browser is missing.");
    }
  },
};

/** These take turns with the built site. All the others run beside them, in a second process. */
const SITE_STAGES = ["build", "floor", "budget", "cross-browser", "browser"];

await main(async () => {
  const args = process.argv.slice(2);
  await ensurePackages();
  if (args.length > 0) return runStages(args);

  await needGeneratedCode();
  const others = runQuietly(Object.keys(STAGES).filter((name) => !SITE_STAGES.includes(name)));
  try {
    await runStages(SITE_STAGES);
  } finally {
    const { output, passed } = await others;
    console.log(output);
    if (!passed) process.exitCode = 1;
  }
});

/**
 * Keeps the stages' output until they end, so that it does not mix with that of the others.
 * @param {string[]} names
 * @returns {Promise<{ output: string, passed: boolean }>}
 */
function runQuietly(names) {
  const child = spawn(process.execPath, [inRoot("scripts/test.js"), ...names]);
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding("utf8").on("data", (text) => (output += text));
  return new Promise((resolve) => child.on("close", (code) => resolve({ output, passed: code === 0 })));
}

/** @param {string[]} args the stages' names, and then any arguments for their runners */
async function runStages(args) {
  const firstOther = args.findIndex((arg, index) => index > 0 && !Object.hasOwn(STAGES, arg));
  const runnerArgs = firstOther < 0 ? [] : args.splice(firstOther);
  const stages = choose(STAGES, args);

  const results = [];
  for (const [name, stage] of stages) results.push(await runStage(name, () => stage(runnerArgs)));

  console.log();
  for (const { name, passed, seconds } of results) {
    console.log(`${passed ? "ok    " : "FAILED"}  ${name.padEnd(14)}${seconds.toFixed(0).padStart(4)} s`);
  }
  for (const note of notes) console.log(note);
  const failed = results.filter(({ passed }) => !passed).map(({ name }) => name);
  if (failed.length > 0) throw new Failure(`To run what failed again: npm test -- ${failed.join(" ")}`);
}

/**
 * Runs a stage to its end. A failure does not stop the later ones, so one run shows all that is wrong.
 * @param {string} name
 * @param {() => Promise<void>} stage
 */
async function runStage(name, stage) {
  console.log();
  say(`Stage: ${name}`);
  const start = performance.now();
  let passed = true;
  await stage().catch((error) => {
    report(error);
    passed = false;
  });
  return { name, passed, seconds: (performance.now() - start) / 1000 };
}

/**
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
async function cargo(args, env) {
  const toolchain = await ensureNativeToolchain();
  await run(toolchain.cargo, args, { env: { ...toolchain.env, ...env } });
}

/**
 * @param {string} project
 * @param {string[]} args
 */
function vitest(project, args) {
  return runTool("vitest", "vitest", ["run", "--project", project, ...args]);
}

/** @param {() => Promise<void>} step */
function once(step) {
  /** @type {Promise<void> | undefined} */
  let done;
  return () => (done ??= step());
}
