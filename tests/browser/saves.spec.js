import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../scripts/lib/browsers.js";
import { DEAL, LINE, linkAfter } from "../support/engine.js";
import { expect, Player } from "../support/player.js";
import { test } from "./fixtures.js";

test("move, reload and restart twice keep the deal and its undo history", async ({ player, page }) => {
  await player.open(DEAL, { autoplay: false });
  await player.playLine(LINE.slice(0, 3));
  await page.click("#undo");
  await player.reload();
  await player.expectPosition(linkAfter(2));
  await page.click("#redo");
  await player.expectPosition(linkAfter(3));
  await page.click("#restart");
  await page.click("#restart");
  await player.reload();
  await player.expectPosition(DEAL);
  await page.click("#undo");
  await player.expectPosition(linkAfter(3));
});

test("dialogs, Back and Forward keep the position and its undo history", async ({ player, page }) => {
  await player.resume(5);
  for (const name of ["Rules", "Share", "Unfinished games", "Statistics", "Settings"]) {
    await player.menu(name);
    await player.dialog.getByRole("heading", { name: "Menu" }).waitFor({ state: "detached" });
    await page.keyboard.press("Escape");
  }
  await page.click("#new");
  await player.press("Deal");
  await expect(page).not.toHaveURL(/seed=2$/);
  await player.click("s");
  const other = await player.savedLink();
  await page.goBack();
  await player.expectPosition(linkAfter(5));
  await page.goForward();
  await player.expectPosition(other);
  await player.menu("Unfinished games");
  await player.press(/^Maria no. 2 /);
  await page.click("#undo");
  await player.expectPosition(linkAfter(4));
});

test("a page restored from the back/forward cache keeps its game", async ({ baseURL }) => {
  const browser = await chromium.launch({
    ...chromiumOptions({ whole: true }),
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  });
  const page = await browser.newPage({ baseURL, serviceWorkers: "block" });
  const player = new Player(page);
  await player.resume(5);
  // A page that is still loading is not cached.
  await page.waitForLoadState("networkidle");
  await page.evaluate(() =>
    addEventListener("pageshow", ({ persisted }) => Object.assign(window, { persisted })),
  );
  await page.goto("./icon.svg");
  await page.evaluate(() => setTimeout(() => history.back()));
  await expect.poll(() => page.evaluate(() => window.persisted).catch(() => false)).toBe(true);
  await page.keyboard.press("u");
  await player.expectPosition(linkAfter(4));
  await browser.close();
});

test.describe("with animation", () => {
  test.use({ reducedMotion: "no-preference" });

  test("closing during the deal or a move reopens to a valid game", async ({ player }) => {
    await player.open(DEAL, { autoplay: false });
    await player.page.close();
    const second = await player.newTab();
    await second.expectPosition(DEAL);
    await second.move(LINE[0]);
    await second.page.close();
    await (await player.newTab()).expectPosition(linkAfter(1));
  });

  test("closing during the automatic finish counts one win and no loss", async ({ player }) => {
    await player.move(await player.resumeBeforeFinish());
    await player.page.close();
    const again = await player.newTab();
    await again.expectStatus("won");
    expect(await again.statistics()).toMatchObject({ Played: "1", Won: "1", Lost: "0" });
  });

  test("rotating on the last move still shows the win, and never a loss", async ({ player, page }) => {
    const last = await player.resumeBeforeFinish();
    await page.evaluate(() => {
      window.statuses = [];
      new MutationObserver(() => statuses.push(document.body.dataset.status)).observe(document.body, {
        attributeFilter: ["data-status"],
      });
    });
    await player.move(last);
    await page.setViewportSize({ width: 400, height: 800 });
    await expect(player.panel).toContainText("You won!");
    await expect(player.panel).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => statuses)).toEqual(["won"]);
  });
});

test("a finished game is reopened from the history", async ({ player }) => {
  await player.move(await player.resumeBeforeFinish());
  await player.press("New deal", player.panel);
  await player.expectStatus("playing");
  await player.menu("Statistics");
  await player.press(/^Maria no. 2 /);
  await player.expectStatus("won");
});

test("a second tab on one deal follows the first", async ({ player }) => {
  await player.resume(5);
  const other = await player.newTab(DEAL);
  await other.move(LINE[5]);
  await player.expectPosition(linkAfter(6));
  await expect(player.notice).toContainText("played on elsewhere");
});

test("a stale tab that heard nothing never overwrites the further game", async ({ player, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }),
  );
  await player.resume(5);
  const other = await player.newTab(DEAL);
  await other.playLine(LINE.slice(5, 9));
  expect(await other.savedLink()).toBe(linkAfter(9));
  await player.setHidden(true);
  await player.expectPosition(linkAfter(9));
  await expect(player.notice).toContainText("played on elsewhere");
  await other.reload();
  await other.expectPosition(linkAfter(9));
});

test("a game is deleted from either list, even from the table", async ({ player, page }) => {
  await player.open(DEAL);
  await player.click("s");
  await player.editAddress("game=maria&seed=3");
  await player.expectPosition("game=maria&seed=3");
  await player.click("s");

  await player.menu("Unfinished games");
  await player.press("Delete Maria no. 3");
  await player.press("Keep it");
  await player.press("Delete Maria no. 3");
  await player.press("Delete");
  await expect(player.dialog.locator(".entry")).toHaveText([/^Maria no. 2 /]);
  await expect(page).not.toHaveURL(/seed=3$/);
  await page.keyboard.press("Escape");
  expect(await player.statistics()).toMatchObject({ Played: "2" });

  await player.menu("Statistics");
  await player.press("Delete Maria no. 2");
  await player.press("Delete");
  await player.press(/^Maria no. 3 /);
  await expect(player.notice).toContainText("no longer kept");
  await player.reload();
  expect(await player.statistics()).toMatchObject({ Played: "1" });
  expect((await player.stored()).saves.filter(({ save }) => save.actions)).toEqual([]);
});
