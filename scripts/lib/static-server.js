// Serves a folder as a good static host would: right types, gzip, and long caching of hashed files.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

/**
 * @typedef {object} ServerOptions
 * @property {string} folder
 * @property {string} [base] the path that the folder appears at, with a slash at each end
 * @property {string} [host]
 * @property {number} [port] any free one by default
 * @property {(pathname: string) => void | Promise<void>} [onRequest] awaited before each answer
 */
/** @typedef {{ status: number, headers?: Record<string, string>, body?: Buffer | string }} Answer */

/** Tests serve the site here, to show that it needs no particular place on its host. */
export const SUB_PATH = "/games/solitaire/";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".ico": "image/x-icon",
  ".jpg": "image/jpeg",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/**
 * @param {ServerOptions} options
 * @returns {Promise<{ url: string, port: number, close: () => Promise<void> }>}
 */
export async function serve({ folder, base = "/", host = "127.0.0.1", port = 0, onRequest }) {
  const server = createServer(async (request, response) => {
    const [pathname = "/"] = (request.url ?? "/").split("?");
    await onRequest?.(pathname);
    const { status, headers, body } = await answer(request, pathname, folder, base);
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(port, host), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${address.port}${base}`,
    port: address.port,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/**
 * The file that a path names, unless the path is malformed or leads out of the folder.
 * @param {string} pathname
 * @param {string} folder
 * @param {string} base
 */
export function fileAt(pathname, folder, base) {
  if (!pathname.startsWith(base)) return undefined;
  try {
    const name =
      decodeURIComponent(pathname.slice(base.length)) + (pathname.endsWith("/") ? "index.html" : "");
    const file = path.resolve(folder, name);
    return file.startsWith(path.resolve(folder) + path.sep) ? file : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {import("node:http").IncomingMessage} request
 * @param {string} pathname
 * @param {string} folder
 * @param {string} base
 * @returns {Promise<Answer>}
 */
async function answer({ method, headers: asked }, pathname, folder, base) {
  if (method !== "GET" && method !== "HEAD") return { status: 405, headers: { allow: "GET, HEAD" } };
  if (`${pathname}/` === base) return { status: 302, headers: { location: base } };
  const file = fileAt(pathname, folder, base);
  const body = file && (await readFile(file).catch(() => undefined));
  if (!file || !body) return { status: 404, headers: { "content-type": "text/plain" }, body: "Not found\n" };

  const headers = {
    "content-type": TYPES[path.extname(file)] ?? "application/octet-stream",
    "cache-control": pathname.startsWith(`${base}assets/`) ? "max-age=31536000, immutable" : "no-cache",
    vary: "accept-encoding",
  };
  if (!asked["accept-encoding"]?.includes("gzip")) return { status: 200, headers, body };
  return {
    status: 200,
    headers: { ...headers, "content-encoding": "gzip" },
    body: await promisify(gzip)(body),
  };
}
