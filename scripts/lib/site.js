// Builds the site into dist/.

import { creditsPlugin } from "./credits.js";
import { inRoot, root } from "./paths.js";
import { say } from "./run.js";
import { buildWasm } from "./wasm.js";

export const siteFolder = inRoot("dist");

export async function buildSite() {
  await buildWasm();
  say("Building the page");
  // Imported late, because on a fresh clone it was installed only a moment ago.
  const { build } = await import("vite");
  await build({ root, plugins: [creditsPlugin()] });
}
