// A fresh clone, with empty tool caches, reaches a playable page with `npm start` and passes `npm test`.

import { cpSync, existsSync } from "node:fs";
import path from "node:path";
import { freePort, startServer } from "../lib/background.js";
import { npm, npmCommand } from "../lib/npm.js";
import { cargoHome } from "../lib/paths.js";
import { say } from "../lib/run.js";
import { cloneInto, playAt } from "./common.js";

/** @param {string} folder */
export async function check(folder) {
  const cwd = await cloneInto(folder);
  const env = withEmptyCaches(folder);
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/`;

  const start = Date.now();
  const stop = await startServer(...npmCommand(["start", "--", "--port", `${port}`]), {
    cwd,
    env,
    url,
    seconds: 1800,
  });
  say(`npm start was serving after ${Math.round((Date.now() - start) / 1000)} s`);
  await playAt(url).finally(stop);
  await npm(["test"], { cwd, env });
}

/**
 * @param {string} folder
 * @returns {NodeJS.ProcessEnv}
 */
function withEmptyCaches(folder) {
  // Cargo's settings are kept, since they may say how to reach the registry.
  const settings = path.join(cargoHome, "config.toml");
  if (existsSync(settings)) cpSync(settings, path.join(folder, "cargo/config.toml"));
  // npm put this checkout's own tools on the PATH, where they could stand in for missing ones.
  const folders = (process.env.PATH ?? "").split(path.delimiter).filter((at) => !at.includes("node_modules"));
  return {
    ...process.env,
    PATH: folders.join(path.delimiter),
    SOLITAIRE_CACHE: path.join(folder, "tools"),
    CARGO_HOME: path.join(folder, "cargo"),
    CARGO_TARGET_DIR: undefined,
    CONDA_PKGS_DIRS: path.join(folder, "conda"),
    npm_config_cache: path.join(folder, "npm"),
  };
}
