import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { rustCredits, writeCredits } from "../../scripts/lib/credits.js";
import { inRoot } from "../../scripts/lib/paths.js";

const read = (file) => readFileSync(inRoot(file), "utf8");

test("the crates and the npm packages have one version", () => {
  expect(/^version = "(.+)"/m.exec(read("Cargo.toml"))[1]).toBe(JSON.parse(read("package.json")).version);
});

test.each(["docs/maintainers/engine.md", "packaging/engine/README.md"])(
  "%s shows the example that is tested",
  (file) => {
    expect(read(file)).toContain(read("packaging/engine/example.js"));
  },
);

test("the credits name the crates in the wasm, and none that only build or test it", async () => {
  const names = (await rustCredits()).map(({ title }) => title.split(" ")[0]);
  expect(names).toEqual(expect.arrayContaining(["wasm-bindgen", "serde", "percent-encoding", "rand"]));
  for (const name of ["syn", "clap", "proptest", "solitaire-core"]) expect(names).not.toContain(name);
});

test("packages with the same licence text share one copy of it", () => {
  const credits = ["a", "b"].map((title) => ({ title, text: "Same terms" }));
  expect(writeCredits(credits)).toMatch(/-\n\na\nb\n\nSame terms\n$/);
});
