// npm and the packages it installs. A fresh clone has none, so this file imports none.

import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { inRoot } from "./paths.js";
import { Failure, run, say } from "./run.js";

/** @typedef {import("./run.js").Options} Options */
/** @typedef {{ version: string, license?: string, bin?: Record<string, string> }} Manifest */

/** @param {string} file */
export function readJson(file) {
  return JSON.parse(readFileSync(file, "utf8"));
}

/**
 * The program and arguments that run npm. On Windows `npm` is a batch file, so its script is run directly.
 * @param {string[]} args
 * @returns {[string, string[]]}
 */
export function npmCommand(args) {
  const script = [
    process.env.npm_execpath,
    path.join(path.dirname(process.execPath), "node_modules/npm/bin/npm-cli.js"),
  ].find((file) => file?.endsWith("npm-cli.js") && existsSync(file));
  return script ? [process.execPath, [script, ...args]] : ["npm", args];
}

/**
 * @param {string[]} args
 * @param {Options} [options]
 */
export function npm(args, options) {
  return run(...npmCommand(args), options);
}

/**
 * Runs a command of an installed package.
 * @param {string} packageName
 * @param {string} command
 * @param {string[]} args
 * @param {Options} [options]
 */
export function runTool(packageName, command, args, options) {
  /** @type {Manifest} */
  const { bin } = readJson(inRoot("node_modules", packageName, "package.json"));
  const script = bin?.[command];
  if (!script) throw new Failure(`${packageName} has no command called ${command}.`);
  return run(process.execPath, [inRoot("node_modules", packageName, script), ...args], options);
}

/** Installs the packages of the lock file, unless they are all there. */
export async function ensurePackages() {
  checkNode(process.versions.node);
  if (packagesMatchLock()) return;
  say("Installing npm packages");
  await npm(["ci", "--include=dev", "--no-audit", "--no-fund"]);
}

/**
 * On any other version npm leaves out Vite's native code without a word.
 * @param {string} version
 */
export function checkNode(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return;
  throw new Failure(
    `This is Node ${version}, which Vite cannot use. Install Node 22.12 or later (or 20.19) from https://nodejs.org, and run the command again.`,
  );
}

function packagesMatchLock() {
  /** @type {{ packages: Record<string, { version: string, optional?: boolean }> }} */
  const lock = readJson(inRoot("package-lock.json"));
  // Packages that were installed under an unsuitable Node have none of these.
  const bindings = Object.keys(lock.packages).filter((folder) => folder.includes("@rolldown/binding-"));
  if (!bindings.some((folder) => existsSync(inRoot(folder)))) return false;
  return Object.entries(lock.packages).every(([folder, { version, optional }]) => {
    if (folder === "") return true;
    const manifest = inRoot(folder, "package.json");
    return existsSync(manifest) ? readJson(manifest).version.replace(/^v/, "") === version : optional;
  });
}
