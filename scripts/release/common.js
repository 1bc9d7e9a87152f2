// What several release checks do.

import path from "node:path";
import { pathToFileURL } from "node:url";
import { ensureChromium } from "../lib/browsers.js";
import { runTool } from "../lib/npm.js";
import { root } from "../lib/paths.js";
import { outputOf, run, say } from "../lib/run.js";

export const gitUrl = pathToFileURL(root).href;

/**
 * Clones the last commit.
 * @param {string} folder
 */
export async function cloneInto(folder) {
  if (outputOf("git", ["status", "--porcelain"])) say("Uncommitted changes are not part of this check");
  const clone = path.join(folder, "solitaire");
  await run("git", ["clone", "--quiet", gitUrl, clone]);
  return clone;
}

/**
 * Runs the smoke test at a site, in each browser that can be found.
 * @param {string} url
 */
export async function playAt(url) {
  await ensureChromium();
  const env = { ...process.env, SITE_URL: url };
  await runTool("vitest", "vitest", ["run", "--project", "cross-browser", "--reporter=verbose"], { env });
}
