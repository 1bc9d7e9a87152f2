// Serves a folder as a static host would, through Vite's preview server.

import path from "node:path";

/**
 * @typedef {object} ServerOptions
 * @property {string} folder
 * @property {string} [base] the path that the folder appears at, with a slash at each end
 * @property {string} [host]
 * @property {number} [port] any free one by default
 * @property {boolean} [compress] on by default, though it only costs time for a browser on this machine
 * @property {(file: string) => void | Promise<void>} [onRequest] awaited before each answer, with the file asked for
 */

/** Tests serve the site here, to show that it needs no particular place on its host. */
export const SUB_PATH = "/games/solitaire/";

/**
 * @param {ServerOptions} options
 * @returns {Promise<{ url: string, close: () => Promise<void> }>}
 */
export async function serve({
  folder,
  base = "/",
  host = "127.0.0.1",
  port = 0,
  compress = true,
  onRequest,
}) {
  // Imported late, because on a fresh clone it was installed only a moment ago.
  const { preview } = await import("vite");
  /** @type {import("vite").Connect.NextHandleFunction} */
  const note = async ({ url = "/", headers }, _, next) => {
    if (!compress) delete headers["accept-encoding"];
    const [pathname = "/"] = url.split("?");
    if (pathname.startsWith(base)) await onRequest?.(pathname.slice(base.length) || "index.html");
    next();
  };
  const server = await preview({
    configFile: false,
    logLevel: "silent",
    // A missing file is a 404, not the page.
    appType: "mpa",
    base,
    build: { outDir: path.resolve(folder) },
    preview: { host, port, strictPort: true },
    plugins: [{ name: "note", configurePreviewServer: ({ middlewares }) => void middlewares.use(note) }],
  });
  const address = /** @type {import("node:net").AddressInfo} */ (server.httpServer.address());
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${address.port}${base}`,
    close: () => server.close(),
  };
}
