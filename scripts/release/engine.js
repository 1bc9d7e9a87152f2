// The engine's tarball, in an empty project, runs its example in Node and in a Vite page, and type-checks.

import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";
import { freePort, startServer } from "../lib/background.js";
import { chromiumOptions, ensureChromium } from "../lib/browsers.js";
import { npm, npmCommand, readJson } from "../lib/npm.js";
import { packEngine } from "../lib/pack.js";
import { inRoot } from "../lib/paths.js";
import { outputOf, say } from "../lib/run.js";

const EXPECTED = "winnable won 104";

/** Fails to compile if the types have decayed to `any`, since the error it expects would be gone. */
const MISUSE = `import { Table } from "solitaire-engine";
// @ts-expect-error
new Table(2);
// @ts-expect-error
new Table("seed=2").view().status === "drawn";
`;

/** @param {string} cwd */
export async function check(cwd) {
  const tarball = await packEngine();
  /** @param {string} name */
  const ours = (name) => `${name}@${readJson(inRoot("node_modules", name, "package.json")).version}`;
  writeFileSync(path.join(cwd, "package.json"), '{ "private": true, "type": "module" }');
  await npm(["install", tarball, ours("vite"), ours("typescript")], { cwd });
  for (const name of ["example.js", "typed.ts"]) {
    copyFileSync(path.join(cwd, "node_modules/solitaire-engine/example.js"), path.join(cwd, name));
  }

  say("Running the example in Node");
  assert.equal(outputOf(process.execPath, ["example.js"], { cwd, env: { FORCE_COLOR: "0" } }), EXPECTED);

  say("Type-checking it");
  writeFileSync(path.join(cwd, "misuse.ts"), MISUSE);
  for (const module of ["nodenext", "preserve"]) {
    const options = ["--noEmit", "--strict", "--target", "es2022", "--module", module];
    await npm(["exec", "--", "tsc", ...options, "typed.ts", "misuse.ts"], { cwd });
  }

  writeFileSync(
    path.join(cwd, "index.html"),
    '<!doctype html><script type="module" src="example.js"></script>',
  );
  await ensureChromium();
  await npm(["exec", "--", "vite", "build"], { cwd });
  for (const command of ["preview", "dev"]) {
    say(`Running it in a page under \`vite ${command}\``);
    assert.equal(await firstLineLoggedUnder(command, cwd), EXPECTED);
  }
}

/**
 * @param {string} viteCommand
 * @param {string} cwd
 */
async function firstLineLoggedUnder(viteCommand, cwd) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/`;
  const vite = npmCommand(["exec", "--", "vite", viteCommand, "--host", "127.0.0.1", "--port", `${port}`]);
  const stop = await startServer(...vite, { cwd, url });
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage();
    page.on("pageerror", (error) => console.error(error));
    const logged = page.waitForEvent("console", {
      predicate: (line) => line.type() === "log",
      timeout: 60_000,
    });
    const [line] = await Promise.all([logged, page.goto(url)]);
    return line.text();
  } finally {
    await browser.close();
    await stop();
  }
}
