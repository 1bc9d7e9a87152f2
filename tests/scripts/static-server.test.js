import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readAddress } from "../../scripts/lib/address.js";
import { serve } from "../../scripts/lib/static-server.js";

const top = mkdtempSync(path.join(tmpdir(), "solitaire-server-"));
const RULES = "the rules ".repeat(500);
let server;

beforeAll(async () => {
  mkdirSync(path.join(top, "site/assets"), { recursive: true });
  writeFileSync(path.join(top, "site/index.html"), "the page");
  writeFileSync(path.join(top, "site/assets/rules.wasm"), RULES);
  writeFileSync(path.join(top, "site-private.txt"), "not for visitors");
  server = await serve({ folder: path.join(top, "site"), base: "/play/" });
});

afterAll(async () => {
  await server.close();
  rmSync(top, { recursive: true });
});

test("serves the page at its base, and wasm typed and gzipped", async () => {
  expect(await (await fetch(`${server.url}?seed=1`)).text()).toBe("the page");
  const response = await fetch(`${server.url}assets/rules.wasm`);
  expect(await response.text()).toBe(RULES);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": "application/wasm",
    "content-encoding": "gzip",
  });
});

test.each(["missing.js", "assets", "..%2Fsite-private.txt"])("has nothing at %s", async (name) =>
  expect((await fetch(server.url + name)).status).toBe(404),
);

test("listens on loopback unless asked", () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(readAddress([])).toEqual({ host: "127.0.0.1", port: undefined });
  expect(readAddress(["--host", "0.0.0.0", "--port", "80"])).toEqual({ host: "0.0.0.0", port: 80 });
  expect(() => readAddress(["--port", "70000"])).toThrow(/70000/);
});
