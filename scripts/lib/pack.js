// The two things that a release consists of, besides the crates. Each is written to build/release/.

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { rustCredits, writeCredits } from "./credits.js";
import { npm, readJson } from "./npm.js";
import { inRoot } from "./paths.js";
import { run } from "./run.js";
import { buildSite, siteFolder } from "./site.js";
import { buildWasm } from "./wasm.js";

const releaseFolder = inRoot("build/release");
/** @type {string} */
const version = readJson(inRoot("package.json")).version;

/** @returns {Promise<string>} the path of an archive that unpacks to one folder, named like itself */
export async function packSite() {
  await buildSite();
  const name = `solitaire-site-${version}`;
  cpSync(siteFolder, emptyFolder(name), { recursive: true });
  // COPYFILE_DISABLE keeps macOS from adding a hidden twin of each file.
  const env = { ...process.env, COPYFILE_DISABLE: "1" };
  await run("tar", ["-czf", `${name}.tar.gz`, name], { cwd: releaseFolder, env });
  return path.join(releaseFolder, `${name}.tar.gz`);
}

/** @returns {Promise<string>} the path of a tarball for `npm install` or `npm publish` */
export async function packEngine() {
  await buildWasm(["engine"]);
  const manifest = readJson(inRoot("packaging/engine/package.json"));
  const name = `${manifest.name}-${version}`;
  const folder = emptyFolder(name);
  cpSync(inRoot("packaging/engine"), folder, { recursive: true });
  cpSync(inRoot("LICENSE"), path.join(folder, "LICENSE"));
  cpSync(inRoot("docs/maintainers/engine.md"), path.join(folder, "API.md"));
  for (const file of ["engine.js", "engine_bg.wasm"]) {
    cpSync(inRoot("build/wasm/engine", file), path.join(folder, file));
  }
  // The types mention Symbol.dispose, which a user's own choice of libraries may lack.
  const types = readFileSync(inRoot("build/wasm/engine/engine.d.ts"), "utf8");
  writeFileSync(path.join(folder, "engine.d.ts"), `/// <reference lib="esnext.disposable" />\n${types}`);
  writeFileSync(path.join(folder, "package.json"), JSON.stringify({ ...manifest, version }, null, 2));
  writeFileSync(path.join(folder, "credits.txt"), writeCredits(await rustCredits()));
  await npm(["pack", "--silent", "--pack-destination", releaseFolder], { cwd: folder });
  return path.join(releaseFolder, `${name}.tgz`);
}

/** @param {string} name */
function emptyFolder(name) {
  const folder = path.join(releaseFolder, name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  return folder;
}
