import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/lib/browsers.js";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.js",
  // Serves dist/ on a free port and sets SITE_URL, which each worker then reads below.
  globalSetup: "./scripts/lib/serve-for-tests.js",
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 15_000 },
  // The cards are drawn from paths, so one picture serves every system.
  snapshotPathTemplate: "tests/browser/pictures/{arg}{ext}",
  reporter: "list",
  use: {
    baseURL: process.env.SITE_URL,
    launchOptions: chromiumOptions(),
    screenshot: "only-on-failure",
  },
});
