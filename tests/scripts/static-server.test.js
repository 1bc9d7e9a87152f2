import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readAddress } from "../../scripts/lib/address.js";
import { serve } from "../../scripts/lib/static-server.js";

const top = mkdtempSync(path.join(tmpdir(), "solitaire-server-"));
let server;

beforeAll(async () => {
  mkdirSync(path.join(top, "site/assets"), { recursive: true });
  writeFileSync(path.join(top, "site/index.html"), "the page");
  writeFileSync(path.join(top, "site/assets/rules.wasm"), "the rules");
  writeFileSync(path.join(top, "site-private.txt"), "not for visitors");
  server = await serve({ folder: path.join(top, "site"), base: "/play/" });
});

afterAll(async () => {
  await server.close();
  rmSync(top, { recursive: true });
});

test("serves the page at its base, with or without the last slash", async () => {
  for (const url of [server.url, `${server.url}?seed=1`, server.url.slice(0, -1)]) {
    const response = await fetch(url);
    expect(await response.text()).toBe("the page");
    expect(response.headers.get("cache-control")).toBe("no-cache");
  }
});

test("serves wasm typed, gzipped and cacheable", async () => {
  const response = await fetch(`${server.url}assets/rules.wasm`);
  expect(await response.text()).toBe("the rules");
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": "application/wasm",
    "content-encoding": "gzip",
    "cache-control": expect.stringContaining("immutable"),
  });
});

test.each(["missing.js", "assets", "../index.html", "..%2Fsite-private.txt", "%", "%00"])(
  "has nothing at %s",
  async (name) => expect((await fetch(server.url + name)).status).toBe(404),
);

test("listens on loopback unless asked", () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(readAddress([])).toEqual({ host: "127.0.0.1", port: undefined });
  expect(readAddress(["--host", "0.0.0.0", "--port", "80"])).toEqual({ host: "0.0.0.0", port: 80 });
  expect(() => readAddress(["--port", "70000"])).toThrow(/70000/);
});
