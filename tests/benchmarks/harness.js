// What the benchmarks share: the site in a fresh Chromium profile, and a table of figures.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../scripts/lib/browsers.js";
import { SUB_PATH, serve } from "../../scripts/lib/static-server.js";
import { Player } from "../support/player.js";

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

/** Calls `use` with a function that opens a new profile on the folder. */
export async function inChromium(folder, use) {
  const server = await serve({ folder, base: SUB_PATH });
  const browser = await chromium.launch(chromiumOptions());
  try {
    return await use(async (options = {}) => {
      const context = await browser.newContext({ baseURL: server.url, ...options });
      const page = await context.newPage();
      return {
        page,
        player: new Player(page),
        devtools: await context.newCDPSession(page),
        close: () => context.close(),
      };
    });
  } finally {
    await browser.close();
    await server.close();
  }
}

export function percentile(values, share) {
  return [...values].sort((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}

export function print(name, figure) {
  console.log(`${name.padEnd(62)} ${figure}`);
}

export const ms = (value) => `${value.toFixed(value < 10 ? 1 : 0)} ms`;

/** The time from clicking an element until the next frame has been drawn. */
export function timeClick(locator) {
  return locator.evaluate(async (element) => {
    const start = performance.now();
    element.click();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  });
}
