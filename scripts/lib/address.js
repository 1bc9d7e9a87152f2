// The --host and --port options of the commands that serve the game.

import { parseArgs } from "node:util";
import { Failure } from "./run.js";

/**
 * Where the user asked to listen: on loopback unless they say otherwise.
 * @param {string[]} [args]
 */
export function readAddress(args) {
  const { values } = parseArgs({ args, options: { host: { type: "string" }, port: { type: "string" } } });
  if (values.port !== undefined && !(/^\d+$/.test(values.port) && Number(values.port) < 2 ** 16)) {
    throw new Failure(`--port must be a number from 0 to 65535, not "${values.port}".`);
  }
  return { host: values.host || "127.0.0.1", port: values.port ? Number(values.port) : undefined };
}
