import { defineConfig } from "vitest/config";
import { messages } from "./scripts/vite/messages.js";

export default defineConfig({
  test: {
    // By default one core is left free, which on a two-core runner doubles the time.
    maxWorkers: "100%",
    projects: [
      {
        plugins: [messages()],
        test: {
          name: "unit",
          include: ["tests/{unit,scripts}/**/*.test.js"],
          testTimeout: 60_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
      {
        test: {
          name: "cross-browser",
          include: ["tests/cross-browser/*.test.js"],
          globalSetup: "scripts/lib/serve-for-tests.js",
          testTimeout: 180_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
