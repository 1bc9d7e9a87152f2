// What a first visit downloads before the deal can be played.

import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./browsers.js";
import { Failure } from "./run.js";
import { SUB_PATH, serve } from "./static-server.js";

const BUDGET = 70 * 1024;

/** @param {string} folder */
export async function checkByteBudget(folder) {
  const files = await measureFirstVisit(folder);
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  for (const { bytes, name } of [...files, { bytes: total, name: `in all, gzipped (budget ${BUDGET})` }]) {
    console.log(`${String(bytes).padStart(8)}  ${name}`);
  }
  if (total > BUDGET) throw new Failure(`The first visit is ${total - BUDGET} bytes over its budget.`);
}

/**
 * The gzipped size of every file requested before `<body data-status>` appears, largest first.
 * @param {string} folder
 */
export async function measureFirstVisit(folder) {
  // Requests are noted at the server, which sees those of workers and of the browser itself too.
  /** @type {{ file: string, time: number }[]} */
  const requests = [];
  const server = await serve({
    folder,
    base: SUB_PATH,
    async onRequest(file) {
      requests.push({ file, time: Date.now() });
      // As on a slow line, so that whatever races with the wasm is always counted.
      if (file.endsWith(".wasm")) await sleep(1000);
    },
  });
  const playableAt = await timeOfFirstDeal(server.url).finally(server.close);
  const early = requests.filter(({ time }) => time < playableAt);
  return [...new Set(early.map(({ file }) => path.join(folder, file)))]
    .filter((file) => existsSync(file))
    .map((file) => ({ name: path.relative(folder, file), bytes: gzipSync(readFileSync(file)).length }))
    .sort((a, b) => b.bytes - a.bytes);
}

/**
 * @param {string} url
 * @returns {Promise<number>}
 */
async function timeOfFirstDeal(url) {
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage();
    await page.addInitScript(() => {
      const note = () =>
        Object.assign(window, { playableAt: Reflect.get(window, "playableAt") ?? Date.now() });
      new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["data-status"] });
    });
    await page.goto(url);
    await page.waitForSelector("body[data-status]", { state: "attached" });
    const time = await page.evaluate(() => Reflect.get(window, "playableAt"));
    if (!time) throw new Failure("<body data-status> was in the page before any deal was.");
    return time;
  } finally {
    await browser.close();
  }
}
