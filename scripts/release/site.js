// The site's archive, unpacked and served by nginx under a sub-path, plays a deal.

import assert from "node:assert/strict";
import { chmodSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { freePort, startServer } from "../lib/background.js";
import { packSite } from "../lib/pack.js";
import { findProgram, inRoot } from "../lib/paths.js";
import { Failure, run } from "../lib/run.js";
import { playAt } from "./common.js";

/** @param {string} folder */
export async function check(folder) {
  const nginx = findProgram("nginx", "/usr/sbin/nginx");
  if (!nginx) throw new Failure("This check needs nginx. On Debian: apt-get install nginx-light");
  const archive = await packSite();
  await run("tar", ["-xzf", archive], { cwd: folder });
  renameSync(path.join(folder, path.basename(archive, ".tar.gz")), path.join(folder, "solitaire"));
  // Started by root, nginx reads files as an unprivileged user.
  chmodSync(folder, 0o755);

  const port = await freePort();
  const url = `http://127.0.0.1:${port}/solitaire/`;
  writeFileSync(path.join(folder, "nginx.conf"), configuration(folder, port));
  const stop = await startServer(nginx, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { url });
  try {
    await checkHeaders(url, path.join(folder, "solitaire"));
    await playAt(url);
  } finally {
    await stop();
  }
}

/**
 * A server around the very lines that the manual gives.
 * @param {string} folder
 * @param {number} port
 */
function configuration(folder, port) {
  const advice = /```nginx\r?\n([^`]+)```/.exec(
    readFileSync(inRoot("docs/maintainers/hosting.md"), "utf8"),
  )?.[1];
  assert(advice, "docs/maintainers/hosting.md has no nginx block");
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path tmp;`,
  );
  return `daemon off; pid nginx.pid; events {}
    http { access_log off; ${scratch.join(" ")} server { listen 127.0.0.1:${port}; root "${folder}"; ${advice} } }`;
}

/**
 * @param {string} url
 * @param {string} site
 */
async function checkHeaders(url, site) {
  const wasm = readdirSync(path.join(site, "assets")).find((file) => file.endsWith(".wasm"));
  const { headers } = await fetch(`${url}assets/${wasm}`);
  assert.equal(headers.get("content-type"), "application/wasm");
  assert.equal(headers.get("content-encoding"), "gzip");
  assert.match(headers.get("cache-control") ?? "", /immutable/);
  assert.equal((await fetch(`${url}sw.js`)).headers.get("cache-control"), "no-cache");
  assert.match(await (await fetch(`${url}credits.txt`)).text(), /Adrian Kennard.*wasm-bindgen/s);
}
