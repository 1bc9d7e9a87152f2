import { pathToFileURL } from "node:url";
import { DEAL, LINE, linkAfter } from "../support/engine.js";
import { expect } from "../support/player.js";
import { test } from "./fixtures.js";

async function expectPlayable(player) {
  await player.move(LINE[0]);
  await player.expectPosition(linkAfter(1));
}

test("a lost canvas context is painted again", async ({ player, page }) => {
  await player.open(DEAL);
  await page.waitForLoadState("networkidle");
  await page.locator("canvas").evaluate((canvas) => {
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextlost"));
  });
  expect(await player.coloursOnCanvas()).toBe(1);
  await page.locator("canvas").dispatchEvent("contextrestored");
  await expect.poll(() => player.coloursOnCanvas()).toBeGreaterThan(50);
  await expectPlayable(player);
});

for (const [part, address] of [
  ["worker", /worker.*\.js/],
  ["solver", /engine.*\.wasm/],
]) {
  test(`when the ${part} cannot load, help says so, the game goes on, and help can return`, async ({
    player,
    page,
    context,
  }) => {
    await context.route(address, (route) => route.abort());
    await player.open(DEAL);
    await page.click("#hint");
    await expect(player.panel).toContainText("Help is unavailable");
    await expectPlayable(player);
    await context.unroute(address);
    await page.click("#hint");
    await page.waitForSelector("body[data-hint]");
  });
}

test("whatever fails to load late is fetched again at the next press", async ({ player, page }) => {
  const block = (address) => page.route(address, (route) => route.abort());
  for (const address of [/reader.*\.wasm/, /lazy.*\.js/, /lazy.*\.css/]) {
    await page.goto("about:blank");
    await block(address);
    await player.open(DEAL);
    await expect(player.notice).toContainText("The menus and help did not load");
    await page.unroute(address);
    await player.menu("Export and import");
    await expect(player.dialog).toHaveCSS("border-radius", "18px");
    await expect(player.notice).toBeEmpty();
  }
  await page.keyboard.press("Escape");
  await block(/puzzles.*\.js/);
  await page.locator("#menu").press("Enter");
  await page.locator("[data-command=puzzles]").press("Enter");
  await expect(player.notice).toContainText("That did not load");
  await page.unrouteAll();
  await player.menu("Puzzles");
  await expect(page.locator(".puzzles").first()).toBeVisible();

  for (const address of [/courts\/KH/, /winnable.*\.js/]) {
    await block(address);
    await Promise.all([
      page.waitForEvent("requestfailed", (request) => address.test(request.url())),
      player.reload(),
    ]);
    await page.unroute(address);
    let retried = false;
    page.on("requestfinished", (request) => (retried ||= address.test(request.url())));
    await expect.poll(() => page.keyboard.press("Shift").then(() => retried)).toBe(true);
  }
});

test("the page plays with no Intl.ListFormat", async ({ player, page }) => {
  await page.addInitScript(() => delete Intl.ListFormat);
  await player.open(DEAL);
  await expectPlayable(player);
});

test("a solver download that hangs ends in a message and a retry", async ({ player, page, context }) => {
  await page.clock.install();
  await context.route(/engine.*\.wasm/, () => {}, { times: 1 });
  await Promise.all([
    context.waitForEvent("request", (request) => /engine.*\.wasm/.test(request.url())),
    player.open(DEAL),
  ]);
  await page.click("#hint");
  await expect(player.notice).toHaveText("Thinking…");
  await page.clock.fastForward(11_000);
  await player.press("Try again");
  await page.waitForSelector("body[data-hint]");
});

test("a worker that dies without a word is noticed", async ({ player, page }) => {
  await page.clock.install();
  const [worker] = await Promise.all([page.waitForEvent("worker"), player.open(DEAL)]);
  await Promise.all([worker.waitForEvent("close"), worker.evaluate(() => close()).catch(() => {})]);
  await page.click("#hint");
  await page.clock.fastForward(11_000);
  await expect(player.panel).toContainText("Help is unavailable");
  await expectPlayable(player);
});

test("wasm served with the wrong type still plays and hints", async ({ player, page, context }) => {
  await context.route(/\.wasm$/, async (route) =>
    route.fulfill({ body: await (await route.fetch()).body(), contentType: "text/plain" }),
  );
  await player.open(DEAL);
  await expectPlayable(player);
  await page.click("#hint");
  await page.waitForSelector("body[data-hint]");
});

test("plain http with no clipboard plays, and shares through a field", async ({
  player,
  page,
  context,
  baseURL,
}) => {
  // The route answers every request itself, so this name is never looked up.
  const origin = "http://solitaire.test/";
  await context.route(`${origin}**`, async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace(origin, baseURL) }) }),
  );
  await page.goto(`${origin}#${DEAL}`);
  await player.ready();
  expect(await page.evaluate(() => [isSecureContext, navigator.clipboard])).toEqual([false, undefined]);
  await expectPlayable(player);
  await player.menu("Share");
  await player.press(/Share the deal/);
  await expect(page.getByLabel("Text to share")).toHaveValue(`${origin}#${DEAL}`);
  await expect(page.getByLabel("Text to share")).toBeFocused();
});

test("a page that cannot start says why", async ({ page, browser, baseURL }) => {
  // This is first used once the game is open, as the table is set up.
  await page.addInitScript(() => delete globalThis.ResizeObserver);
  await page.goto("./");
  await expect(page.locator("#loading")).toContainText("could not load (ResizeObserver is not defined)");

  const firefox = await browser.newPage({
    userAgent: "Mozilla/5.0 (X11; rv:109.0) Gecko/20100101 Firefox/113.0",
  });
  await firefox.goto(baseURL);
  await expect(firefox.locator("#loading")).toHaveText(/^This browser is too old.*100\.$/);
  await firefox.close();

  await page.addInitScript(() => delete AbortSignal.prototype.throwIfAborted);
  await page.reload();
  await expect(page.locator("#loading")).toContainText("too old");

  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.reload();
  await expect(page.locator("#loading")).toContainText("needs WebAssembly");

  await page.goto(pathToFileURL("dist/index.html").href);
  await expect(page.getByText("serve its folder with a web server")).toBeVisible();

  const scriptless = await browser.newPage({ javaScriptEnabled: false });
  await scriptless.goto(baseURL);
  await expect(scriptless.locator("noscript p")).toBeVisible();
  await scriptless.close();
});

test("the policy stops inline script", async ({ page }) => {
  await page.goto("./");
  await expect(page.addScriptTag({ content: "window.ran = true" })).rejects.toThrow(
    /Content Security Policy/,
  );
});

test.describe("with animation", () => {
  test.use({ reducedMotion: "no-preference" });

  test("a move is animated, with sound if asked, and then no frame is drawn", async ({ player, page }) => {
    await page.addInitScript(() => {
      window.calls = { clearRect: 0, start: 0 };
      for (const [{ prototype }, name] of [
        [CanvasRenderingContext2D, "clearRect"],
        [AudioBufferSourceNode, "start"],
      ]) {
        const original = prototype[name];
        prototype[name] = function (...all) {
          calls[name]++;
          return original.apply(this, all);
        };
      }
    });
    /** Counts until the page has let 30 frames in a row go by undrawn. */
    const callsUntilStill = async (act) => {
      await page.evaluate(() => Object.assign(calls, { clearRect: 0, start: 0 }));
      await act?.();
      return page.evaluate(async () => {
        for (let still = 0; still < 30; ) {
          const before = calls.clearRect;
          await new Promise(requestAnimationFrame);
          still = calls.clearRect === before ? still + 1 : 0;
        }
        return calls;
      });
    };
    await player.open(DEAL, { sound: true });
    await page.waitForLoadState("networkidle");
    await expect.poll(callsUntilStill).toEqual({ clearRect: 0, start: 0 });
    const move = await callsUntilStill(() => player.click("s"));
    expect(move.clearRect).toBeGreaterThan(1);
    expect(move.start).toBe(1);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await expect.poll(callsUntilStill).toEqual({ clearRect: 0, start: 0 });
    expect((await callsUntilStill(() => player.click("s"))).clearRect).toBe(1);
  });
});
