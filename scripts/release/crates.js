// `cargo install --locked --git` gives a `solitaire` that solves a deal, and the crates can be packaged.

import assert from "node:assert/strict";
import path from "node:path";
import { executable } from "../lib/paths.js";
import { outputOf, run, say } from "../lib/run.js";
import { cloneInto, gitUrl } from "./common.js";

const DEAL = "game=maria&seed=2";

/** @param {string} folder */
export async function check(folder) {
  const commit = outputOf("git", ["rev-parse", "HEAD"]);
  const source = ["--git", gitUrl, "--rev", commit, "solitaire-cli"];
  await run("cargo", ["install", "--locked", ...source, "--root", folder], { cwd: folder });

  say("Solving a deal with the installed command, and replaying its answer");
  const solitaire = path.join(folder, "bin", executable("solitaire"));
  /** @param {string[]} args */
  const ask = (...args) => JSON.parse(outputOf(solitaire, [...args, "--json"], { cwd: folder }));
  const { verdict, moves } = ask("solve", DEAL);
  assert.equal(verdict, "winnable");
  assert.equal(ask("show", `${DEAL}&moves=${moves}`).status, "won");

  say("Packaging the crates, and building each from its package");
  const cwd = await cloneInto(folder);
  await run("cargo", ["package", "--locked"], { cwd });
}
