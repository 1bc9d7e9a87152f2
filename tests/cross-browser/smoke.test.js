import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { expect, test, vi } from "vitest";
import { findChromium, findFirefox, findWebKit } from "../../scripts/lib/browsers.js";
import { fixture } from "../support/engine.js";
import { openChromium, openFirefox, openWebKit } from "./drivers.js";

const BROWSERS = [
  { name: "Chromium", program: findChromium(), open: openChromium },
  { name: "Firefox", program: findFirefox(), open: openFirefoxAsOnGitHub },
  { name: "WebKit", program: findWebKit(), open: openWebKit },
];

/** GitHub's containers run as root, with a home that belongs to another user. */
async function openFirefoxAsOnGitHub(program) {
  if (process.getuid?.() !== 0) return openFirefox(program);
  const home = mkdtempSync(`${tmpdir()}/home-`);
  chownSync(home, 1001, 1001);
  vi.stubEnv("HOME", home);
  return openFirefox(program).finally(() => {
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true });
  });
}

// No ace is on top before or after this move, so autoplay adds nothing to it.
const DEAL = "game=maria&seed=42";
const [FROM, TO] = ["t1", "t2"];

for (const { name, program, open } of BROWSERS) {
  test.skipIf(!program)(
    `${name} deals, drags, undoes, hints, reloads and imports`,
    async ({ onTestFinished }) => {
      const browser = await open(program);
      onTestFinished(browser.close, 60_000);
      const body = (key) => browser.evaluate((key) => document.body.dataset[key] ?? null, key);
      const piles = () => browser.evaluate(readPiles);
      const centre = (selector) => browser.evaluate(centreOf, selector);
      const click = async (selector) => browser.stroke([await centre(selector)]);
      const drag = async () =>
        browser.stroke(line(await centre(`[data-pile=${FROM}]`), await centre(`[data-pile=${TO}]`)));

      await browser.goto(`${process.env.SITE_URL}#${DEAL}`);
      await expect.poll(() => body("status")).toBe("playing");
      const dealt = await piles();
      expect(dealt[FROM]).toHaveLength(4);
      const moved = { ...dealt, [FROM]: dealt[FROM].slice(0, -1), [TO]: [...dealt[TO], dealt[FROM].at(-1)] };

      await drag();
      await expect.poll(piles).toEqual(moved);
      await expect.poll(() => browser.evaluate(countColours)).toBeGreaterThan(20);

      await click("button#undo");
      await expect.poll(piles).toEqual(dealt);

      await drag();
      await expect.poll(piles).toEqual(moved);
      expect(await body("hint")).toBeNull();
      await click("button#hint");
      await expect.poll(() => body("hint")).toMatch(/^(d|(w|t\d)-(f|t\d))$/);

      await browser.reload();
      await expect.poll(() => body("status")).toBe("playing");
      expect(await piles()).toEqual(moved);
      await click("button#undo");
      await expect.poll(piles).toEqual(dealt);

      await click("button#menu");
      await expect.poll(() => browser.evaluate(pressInDialog, "Export and import")).toBe(true);
      await browser.evaluate(chooseFile, fixture("export-v1.json"));
      await expect
        .poll(() => browser.evaluate(() => document.querySelector("dialog [role=status]").textContent))
        .toBe("Added 4 games and 4 results.");
    },
  );
}

function line(from, to, steps = 8) {
  const between = (axis, step) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step) => ({ x: between("x", step), y: between("y", step) }));
}

// The rest run in the page.

function readPiles() {
  const piles = [...document.querySelectorAll("[data-pile]")].map((element) => element.dataset);
  return Object.fromEntries(piles.map(({ pile, cards }) => [pile, cards ? cards.split(" ") : []]));
}

function centreOf(selector) {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

function pressInDialog(name) {
  const button = [...document.querySelectorAll("dialog button")].find(
    ({ textContent }) => textContent === name,
  );
  button?.click();
  return button !== undefined;
}

function chooseFile(text) {
  const chosen = new DataTransfer();
  chosen.items.add(new File([text], "games.json"));
  const picker = Object.assign(document.querySelector("dialog input[type=file]"), { files: chosen.files });
  picker.dispatchEvent(new Event("change"));
}

/** A canvas that was never drawn on has one. */
function countColours() {
  const canvas = document.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}
