// Servers that a test or a check starts, waits for and stops. Not for Windows, which has no process groups.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Failure } from "./run.js";

/** A loopback port that nothing is using, for a program that cannot choose its own. */
export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return port;
}

/**
 * Starts a program and waits until `url` answers.
 * @param {string} program
 * @param {string[]} args
 * @param {import("./run.js").Options & { url: string, seconds?: number }} options
 * @returns {Promise<() => Promise<void>>} stops the program and all that it started
 */
export async function startServer(program, args, { url, seconds = 60, ...options }) {
  const child = spawn(program, args, { stdio: ["ignore", "inherit", "inherit"], ...options, detached: true });
  await once(child, "spawn");
  const exited = once(child, "exit");
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  const end = () => isRunning() && child.pid && process.kill(-child.pid);
  // In a group of its own the program would otherwise outlive a Ctrl+C.
  const interrupt = () => process.exit(130);
  process.once("exit", end).once("SIGINT", interrupt);
  async function stop() {
    process.off("exit", end).off("SIGINT", interrupt);
    end();
    await exited;
  }

  for (const deadline = Date.now() + seconds * 1000; isRunning() && Date.now() < deadline; await sleep(250)) {
    const response = await fetch(url, { signal: AbortSignal.timeout(10_000) }).catch(() => undefined);
    if (response?.ok) return stop;
  }
  await stop();
  throw new Failure(`\`${[program, ...args].join(" ")}\` never answered at ${url}.`);
}
