// Redraws the pictures that are kept in the repository, from the built site and the icon:
// node scripts/pictures.js

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./lib/browsers.js";
import { inRoot } from "./lib/paths.js";
import { siteFolder } from "./lib/site.js";
import { serve } from "./lib/static-server.js";

const [, knownWin = ""] = readFileSync(inRoot("vectors/maria-200.jsonl"), "utf8").split("\n");
const { link, win } = JSON.parse(knownWin);
const midGame = `${link}&moves=${win.split(".").slice(0, 118).join(".")}`;

const server = await serve({ folder: siteFolder });
const browser = await chromium.launch(chromiumOptions());

/** @type {[file: string, width: number, height: number, scale: number][]} */
const tables = [
  ["docs/desktop.png", 1280, 760, 1],
  ["docs/phone.png", 375, 700, 1.5],
  ["public/preview.jpg", 1200, 630, 1],
];
for (const [file, width, height, deviceScaleFactor] of tables) {
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor,
    reducedMotion: "reduce",
  });
  await page.goto(`${server.url}#${midGame}`, { waitUntil: "networkidle" });
  await page.keyboard.press("h");
  await page.waitForSelector("body[data-hint]");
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
