// The global set-up of Playwright and Vitest: serves dist/ under a sub-path, unless SITE_URL names a site.

import { siteFolder } from "./site.js";
import { SUB_PATH, serve } from "./static-server.js";

export default async function serveForTests() {
  if (process.env.SITE_URL) return undefined;
  const server = await serve({ folder: siteFolder, base: SUB_PATH, compress: false });
  process.env.SITE_URL = server.url;
  return server.close;
}
