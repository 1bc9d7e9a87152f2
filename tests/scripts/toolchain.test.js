import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, test } from "vitest";
import { inRoot } from "../../scripts/lib/paths.js";

function runScript(script, args, env = process.env) {
  return spawnSync(process.execPath, [inRoot("scripts", script), ...args], { env, encoding: "utf8" });
}

test("with no Rust and no way to get one, the build says what to install", ({ onTestFinished }) => {
  const empty = mkdtempSync(path.join(tmpdir(), "solitaire-empty-"));
  onTestFinished(() => rmSync(empty, { recursive: true }));
  const { status, stderr } = runScript("wasm.js", [], { PATH: empty, SOLITAIRE_CACHE: empty });
  expect(status).toBe(1);
  expect(stderr).toContain("https://rustup.rs");
});

test("a misspelt stage fails, and lists the real ones", () => {
  const { status, stderr } = runScript("test.js", ["browsers"]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/"browsers" is not one of: .*cross-browser/);
});
