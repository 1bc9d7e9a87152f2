// Redraws the pictures that are kept in the repository, from the built site and the icon:
// node scripts/pictures.js

import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./lib/browsers.js";
import { inRoot } from "./lib/paths.js";
import { siteFolder } from "./lib/site.js";
import { serve } from "./lib/static-server.js";
import { vectors } from "./lib/vectors.js";

/** @typedef {(page: import("@playwright/test").Page) => Promise<void>} Scene */

/** @type {Scene} */
async function hint(page) {
  const { link, win } = vectors("maria-200")[1];
  await page.goto(`${server.url}#${link}&moves=${win.split(".").slice(0, 118).join(".")}`, {
    waitUntil: "networkidle",
  });
  await page.keyboard.press("h");
  await page.waitForSelector("body[data-hint]");
}

/** @type {Scene} */
async function review(page) {
  await page.goto(`${server.url}#${vectors("losses")[1].link}`, { waitUntil: "networkidle" });
  await page.click("#coach");
  for (const name of [/^Review this game/, /^(Biggest|See the) mistake/])
    await page.getByRole("button", { name }).click();
}

const server = await serve({ folder: siteFolder });
const browser = await chromium.launch(chromiumOptions());

/** @type {(game: string) => Scene} */
const begun = (game) => async (page) => {
  await page.goto(`${server.url}#game=${game}&seed=1&moves=d.d.d.d.d.d`, { waitUntil: "networkidle" });
  await page.waitForSelector("body[data-status]");
};
// Each game has a folder in the site.
const games = readdirSync(siteFolder).filter((name) => existsSync(path.join(siteFolder, name, "index.html")));

/** @type {[file: string, width: number, height: number, scale: number, scene: Scene][]} */
const tables = [
  ["docs/desktop.png", 1280, 760, 1, review],
  ["docs/phone.png", 375, 700, 1.5, hint],
  ["public/preview.jpg", 1200, 630, 1, hint],
];
for (const game of games) tables.push([`public/previews/${game}.jpg`, 1200, 630, 1, begun(game)]);
for (const [file, width, height, deviceScaleFactor, scene] of tables) {
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor,
    reducedMotion: "reduce",
  });
  await scene(page);
  await page.screenshot({ path: inRoot(file) });
}

// Square, since each system cuts an icon to its own shape.
const icon = readFileSync(inRoot("public/icon.svg"), "utf8").replace(' rx="20"', "");
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0; display: grid">${icon}</body>`);
  await page.screenshot({ path: inRoot(`public/icon-${size}.png`) });
}

await browser.close();
await server.close();
