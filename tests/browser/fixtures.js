// Tests take turns in one tab, wiped in between, because a new one nearly doubles the cost of a short test.

import { test as base } from "../support/player.js";

/** A test that calls any of these leaves the tab in a state that wiping would not undo. */
const LASTING = {
  page: ["route", "exposeFunction", "exposeBinding", "emulateMedia", "setExtraHTTPHeaders"],
  context: [
    "route",
    "newPage",
    "newCDPSession",
    "addInitScript",
    "addCookies",
    "grantPermissions",
    "setOffline",
  ],
  clock: ["install", "setFixedTime", "setSystemTime", "fastForward", "pauseAt", "runFor"],
};

class Tab {
  /** Whether the next test needs a new tab. */
  spent = false;
  scripts = [];

  static async open(browser) {
    const context = await browser.newContext();
    const page = await context.newPage();
    return new Tab(context, page, await context.newCDPSession(page));
  }

  constructor(context, page, devtools) {
    Object.assign(this, { context, page, devtools });
    const owners = { page, context, clock: context.clock };
    for (const [owner, methods] of Object.entries(LASTING))
      for (const method of methods) watch(owners[owner], method, () => (this.spent = true));
    watch(page, "addInitScript", (script) => this.scripts.push(script));
    page.on("close", () => (this.spent = true));
  }

  async wipe(baseURL) {
    const { page, devtools } = this;
    for (const script of this.scripts.splice(0)) await (await script).dispose();
    for (const event of ["weberror", "console"]) this.context.removeAllListeners(event);
    await page.mouse.move(-1, -1);
    await page.goto("about:blank");
    await devtools.send("Page.resetNavigationHistory");
    const { origin } = new URL(baseURL);
    await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
  }
}

function watch(owner, method, note) {
  const original = owner[method].bind(owner);
  owner[method] = (...args) => {
    const result = original(...args);
    note(result);
    return result;
  };
}

export const test = base.extend({
  /** The tabs that wait for a test, by the options that they were made with. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  tabs: [({}, use) => use(new Map()), { scope: "worker" }],

  // Any option that a test sets, but for the viewport, must be named here.
  async tab(
    {
      browser,
      tabs,
      baseURL,
      viewport,
      hasTouch,
      isMobile,
      deviceScaleFactor,
      locale,
      reducedMotion,
      serviceWorkers,
      javaScriptEnabled,
    },
    use,
    info,
  ) {
    const kind = [
      hasTouch,
      isMobile,
      deviceScaleFactor,
      locale,
      reducedMotion,
      serviceWorkers,
      javaScriptEnabled,
    ].join();
    const tab = tabs.get(kind) ?? (await Tab.open(browser));
    tabs.delete(kind);
    await tab.page.setViewportSize(viewport);
    await use(tab);
    if (tab.spent || serviceWorkers === "allow" || info.status !== "passed") return tab.context.close();
    await tab.wipe(baseURL);
    tabs.set(kind, tab);
  },
  context: ({ tab }, use) => use(tab.context),
  page: ({ tab }, use) => use(tab.page),
  devtools: ({ tab }, use) => use(tab.devtools),
});
