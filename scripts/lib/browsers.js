// Finds the browsers that tests drive. Each can also be named by an environment variable.

import { chromium } from "@playwright/test";
import { runTool } from "./npm.js";
import { findProgram } from "./paths.js";
import { Failure, say } from "./run.js";

/** Keeps Chromium off the network. */
export const CHROMIUM_ARGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

/**
 * @param {string} variable
 * @param {string[]} usualPlaces
 */
function findBrowser(variable, usualPlaces) {
  const chosen = process.env[variable];
  if (!chosen) return findProgram(...usualPlaces);
  const program = findProgram(chosen);
  if (!program) throw new Failure(`${variable} is set to "${chosen}", but there is no such program.`);
  return program;
}

/** The headless shell opens a page in a fraction of the time, but has no back/forward cache. */
export function findChromium({ whole = false } = {}) {
  return findBrowser("CHROMIUM_PATH", [
    ...(whole ? [] : ["chromium-headless-shell"]),
    "google-chrome",
    "chromium",
    "chromium-browser",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
    chromium.executablePath(),
  ]);
}

export function findFirefox() {
  return findBrowser("FIREFOX_PATH", [
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
  ]);
}

/** WebKitGTK's driver, provided that there is also a virtual screen for its window. */
export function findWebKit() {
  return findProgram("xvfb-run") && findBrowser("WEBKIT_DRIVER_PATH", ["WebKitWebDriver"]);
}

/** A line for each browser that cannot be found, saying how to get it. */
export function missingBrowsers() {
  return [
    findChromium() ? [] : "Chromium (install Chrome or Chromium, or set CHROMIUM_PATH)",
    findFirefox() ? [] : "Firefox (install it, or set FIREFOX_PATH)",
    findWebKit() ? [] : "WebKit (Linux only: install webkit2gtk-driver and xvfb)",
  ].flat();
}

/** Most browser tests need Chromium, so Playwright's own is fetched if there is none. */
export async function ensureChromium() {
  if (findChromium({ whole: true })) return;
  say("No Chrome or Chromium was found: downloading Playwright's");
  await runTool("@playwright/test", "playwright", ["install", "--no-shell", "chromium"]).catch(() => {
    throw new Failure("Could not download Chromium. Install Chrome or Chromium, or set CHROMIUM_PATH.");
  });
}

/** How Playwright is to start Chromium. */
export function chromiumOptions({ whole = false } = {}) {
  return { executablePath: findChromium({ whole }), args: CHROMIUM_ARGS };
}
