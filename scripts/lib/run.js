// Running other programs, and telling the user what is going on.

import { spawn, spawnSync } from "node:child_process";
import path from "node:path";
import { root } from "./paths.js";

/** @typedef {import("node:child_process").SpawnOptions} Options */

/** A failure whose message says all there is to say, so it is shown without a stack. */
export class Failure extends Error {}

/** @param {string} message */
export function say(message) {
  console.log(`> ${message}`);
}

/**
 * Runs the body of a script.
 * @param {() => Promise<void>} body
 */
export async function main(body) {
  try {
    await body();
  } catch (error) {
    report(error);
    process.exit(1);
  }
}

/** @param {unknown} error */
export function report(error) {
  const isBadOption =
    error instanceof Error && "code" in error && `${error.code}`.startsWith("ERR_PARSE_ARGS");
  console.error(error instanceof Failure || isBadOption ? `\n${error.message}` : error);
}

/**
 * Runs a program to its end with its output on show, by default at the top of the checkout.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {Promise<void>}
 */
export function run(program, args, options = {}) {
  return new Promise((resolve, reject) => {
    const command = [path.basename(program), ...args].join(" ");
    spawn(program, args, { cwd: root, stdio: "inherit", ...options })
      .on("error", (error) => reject(new Failure(`Could not start ${program}: ${error.message}`)))
      .on("exit", (code, signal) => {
        if (code === 0) resolve();
        else reject(new Failure(`\`${command}\` ${signal ? "was stopped" : `failed with status ${code}`}.`));
      });
  });
}

/**
 * What a program prints.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 */
export function outputOf(program, args, options = {}) {
  const result = spawnSync(program, args, { cwd: root, ...options, encoding: "utf8", maxBuffer: 2 ** 28 });
  if (result.status === 0) return result.stdout.trim();
  throw new Failure(`\`${[program, ...args].join(" ")}\` failed: ${result.error?.message ?? result.stderr}`);
}

/**
 * @param {string} program
 * @param {string[]} args
 */
export function succeeds(program, args) {
  return spawnSync(program, args, { cwd: root, stdio: "ignore" }).status === 0;
}

/**
 * The members of `all` that the user named, or every one if they named none.
 * @template T
 * @param {Record<string, T>} all
 * @param {string[]} names
 * @returns {[string, T][]}
 */
export function choose(all, names) {
  const unknown = names.find((name) => !Object.hasOwn(all, name));
  if (unknown !== undefined) throw new Failure(`"${unknown}" is not one of: ${Object.keys(all).join(", ")}.`);
  return Object.entries(all).filter(([name]) => names.length === 0 || names.includes(name));
}
