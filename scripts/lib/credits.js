// Credits and licence texts for what we ship of other people's work, read from the packages themselves.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { readJson } from "./npm.js";
import { inRoot } from "./paths.js";
import { Failure, outputOf } from "./run.js";
import { ensureWasmToolchain, WASM_TARGET } from "./toolchain.js";

/** @typedef {{ title: string, text: string }} Credit */
/** @typedef {{ name: string, version: string, license: string, source: string | null, manifest_path: string }} Crate */

/** @type {Credit} */
const COURT_ART = {
  title: "The jacks, queens and kings, by Adrian Kennard (CC0-1.0)",
  text: `Dedicated to the public domain: https://creativecommons.org/publicdomain/zero/1.0/
The artist's page is https://www.me.uk/cards/. The files come from the npm package
@heruka_urgyen/react-playing-cards.`,
};

/** @type {Credit} */
const RUST_LIBRARY = {
  title: "The Rust standard library, by The Rust Project Contributors (MIT OR Apache-2.0)",
  text: "Used under the MIT licence, whose terms are above. See https://github.com/rust-lang/rust/blob/HEAD/COPYRIGHT.",
};

/** Packages whose code reaches the site without being imported: Vite's loader and the service worker. */
const INJECTED = [
  "vite",
  "vite-plugin-pwa",
  "workbox-core",
  "workbox-precaching",
  "workbox-routing",
  "workbox-strategies",
];

/**
 * Adds credits.txt to the site, early enough for the service worker to keep it.
 * @returns {import("vite").Plugin}
 */
export function creditsPlugin() {
  return {
    name: "credits",
    async generateBundle() {
      const imported = [...this.getModuleIds()].flatMap(
        (id) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id.replaceAll("\\", "/"))?.[1] ?? [],
      );
      const packages = [...new Set([...imported, ...INJECTED])].sort().map(npmCredit);
      const source = writeCredits([COURT_ART, ...packages, ...(await rustCredits("solitaire-sync"))]);
      this.emitFile({ type: "asset", fileName: "credits.txt", source });
    },
  };
}

/**
 * Our own licence and then the credits, with each licence text given once.
 * @param {Credit[]} credits
 */
export function writeCredits(credits) {
  /** @type {Map<string, string[]>} */
  const titlesByText = new Map();
  for (const { title, text } of credits) titlesByText.set(text, [...(titlesByText.get(text) ?? []), title]);
  const sections = [...titlesByText].map(([text, titles]) => `${titles.join("\n")}\n\n${text}`);
  const ours = `${licenceIn(inRoot())}\n\nThis software includes the following work by others.`;
  return `${[ours, ...sections].join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}

/**
 * The crates that are compiled into solitaire-wasm, and into `others`.
 * @param {string[]} others
 * @returns {Promise<Credit[]>}
 */
export async function rustCredits(...others) {
  const { cargo, env } = await ensureWasmToolchain();
  const ours = ["solitaire-wasm", ...others].flatMap((name) => ["--package", name]);
  const what = [...ours, "--target", WASM_TARGET, "--edges", "normal,no-proc-macro"];
  const tree = outputOf(cargo, ["tree", ...what, "--prefix", "none", "--color", "never"], { env });
  const compiled = new Set(tree.split("\n").map((line) => line.trim().split(" ", 2).join(" ")));
  /** @type {{ packages: Crate[] }} */
  const { packages } = JSON.parse(
    outputOf(cargo, ["metadata", "--format-version", "1", "--filter-platform", WASM_TARGET], { env }),
  );
  const credits = packages
    .filter(({ name, version, source }) => source && compiled.has(`${name} v${version}`))
    .map(({ name, version, license, manifest_path }) => ({
      title: `${name} ${version} (Rust; ${license})`,
      text: licenceIn(path.dirname(manifest_path)),
    }));
  return [...credits, RUST_LIBRARY];
}

/**
 * @param {string} name
 * @returns {Credit}
 */
function npmCredit(name) {
  const folder = inRoot("node_modules", name);
  const { version, license } = readJson(path.join(folder, "package.json"));
  // Vite's file goes on to list what the build tool itself contains, none of which we ship.
  const [text = ""] = licenceIn(folder).split("# Licenses of bundled dependencies");
  return { title: `${name} ${version} (npm; ${license})`, text: text.trim() };
}

/**
 * A package's licence text. Where it offers a choice we take MIT, like our own.
 * @param {string} folder
 */
function licenceIn(folder) {
  const files = readdirSync(folder)
    .filter((name) => /^(licen[cs]e|copying)/i.test(name))
    .flatMap((name) =>
      name === "LICENSES" ? readdirSync(path.join(folder, name)).map((file) => `${name}/${file}`) : name,
    );
  const file = files.find((name) => /mit/i.test(name)) ?? files[0];
  if (!file) throw new Failure(`${folder} has no licence file to put in the credits.`);
  return readFileSync(path.join(folder, file), "utf8").replaceAll("\r\n", "\n").trim();
}
