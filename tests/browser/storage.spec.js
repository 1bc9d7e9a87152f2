// The records, when the browser misbehaves or an older page has left some.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../scripts/lib/browsers.js";
import { DEAL, fixture, LINE, linkAfter } from "../support/engine.js";
import { expect, Player } from "../support/player.js";
import { test } from "./fixtures.js";

const VERSION_1 = JSON.parse(fixture("storage-v1.json"));
const SAVE_1 = JSON.parse(VERSION_1[`maria-robie:save:${DEAL}`]);

async function storeVersion1({ page }, records) {
  await page.goto("./icon.svg");
  await page.evaluate((texts) => void Object.assign(localStorage, texts), records);
}

const mark = ({ page }) => page.getByRole("button", { name: "Not saving" });

/** A browser with its storage on disk. */
async function launch(baseURL, folder) {
  const options = { ...chromiumOptions(), baseURL, serviceWorkers: "block", reducedMotion: "reduce" };
  const context = await chromium.launchPersistentContext(folder, options);
  const devtools = await context.browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const kill = async () => {
    const closed = context.waitForEvent("close");
    process.kill(processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
    await closed;
  };
  return { player: new Player(await context.newPage()), kill };
}

/** Has another tab hold a transaction open. */
async function occupyDatabase({ page }) {
  const other = await page.context().newPage();
  await other.goto("./icon.svg");
  await other.evaluate(async () => {
    const { target } = await new Promise((onsuccess) =>
      Object.assign(indexedDB.open("maria-robie"), { onsuccess }),
    );
    const store = target.result.transaction("profile", "readwrite").objectStore("profile");
    const hold = () => Object.assign(store.count(), { onsuccess: hold });
    hold();
  });
  await page.bringToFront();
  return other;
}

const drawn = (count) => `${DEAL}&moves=${Array(count).fill("d").join(".")}`;

test("a browser that is killed has kept every move, those that waited for a busy database too", async ({
  baseURL,
}, { outputDir }) => {
  const { player, kill } = await launch(baseURL, outputDir);
  await player.open(DEAL, { autoplay: false });
  await player.keys(...Array(20).fill("d"));
  expect(await player.savedLink()).toBe(drawn(20));
  await occupyDatabase(player);
  await player.keys(...Array(5).fill("d"));
  await expect(mark(player)).toBeVisible();
  await kill();

  const { player: again } = await launch(baseURL, outputDir);
  await again.open();
  await again.expectPosition(drawn(25));
  await again.page.context().close();
});

test("a reload while the database is busy opens the game, which is stored once it is free", async ({
  player,
}) => {
  await player.resume(3);
  await player.stored();
  const other = await occupyDatabase(player);
  await player.reload();
  await player.expectPosition(linkAfter(3));
  await player.move(LINE[3]);
  await expect(mark(player)).toBeVisible();
  await other.close();
  await expect(mark(player)).toBeHidden();
  expect([await player.savedLink(), (await player.stored()).saves.length]).toEqual([linkAfter(4), 1]);
});

test("the game on the table outlasts the clearing of the site's data", async ({
  player,
  page,
  context,
  baseURL,
}) => {
  await player.resume(5);
  await player.stored();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Storage.clearDataForOrigin", {
    origin: new URL(baseURL).origin,
    storageTypes: "indexeddb",
  });
  await player.statistics();
  await player.expectPosition(linkAfter(5));
  expect(await player.savedLink()).toBe(linkAfter(5));
});

test("a reload in the same instant as a burst of moves loses none", async ({ player, page }) => {
  await player.open(DEAL, { autoplay: false });
  await player.stored();
  const loaded = page.waitForEvent("load");
  await page.evaluate(() => {
    for (let draw = 0; draw < 9; draw++) dispatchEvent(new KeyboardEvent("keydown", { key: "d" }));
    location.reload();
  });
  await loaded;
  await player.expectPosition(`${DEAL}&moves=${Array(9).fill("d").join(".")}`);
});

test("with storage blocked, the game plays, and a mark stays and offers an export", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  await player.open(DEAL);
  await expect(player.notice).toContainText("cannot save");
  await player.playLine(LINE.slice(0, 2));
  await player.expectPosition(linkAfter(2));
  await expect(player.notice).toBeEmpty();
  await mark(player).click();
  await expect(player.dialog).toContainText("blocked or full");
  expect(JSON.parse(await player.download()).saves).toMatchObject([{ actions: LINE.slice(0, 2).join(" ") }]);
});

test("with storage full, the mark lasts until there is room, and no move is lost", async ({
  player,
  page,
  context,
  baseURL,
}) => {
  const devtools = await context.newCDPSession(page);
  const origin = new URL(baseURL).origin;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await player.open(DEAL);
  await player.playLine(LINE.slice(0, 2));
  await expect(mark(player)).toBeVisible();
  await player.reload();
  await player.expectPosition(linkAfter(2));
  await expect(mark(player)).toBeVisible();
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await player.move(LINE[2]);
  await expect(mark(player)).toBeHidden();
  expect(await player.savedLink()).toBe(linkAfter(3));
});

test("if the code that writes does not load, the moves wait for a visit when it does", async ({
  player,
  context,
}) => {
  await context.route(/writes.*\.js/, (route) => route.abort());
  await player.open(DEAL);
  await player.playLine(LINE.slice(0, 2));
  await expect(mark(player)).toBeVisible();
  await context.unroute(/writes.*\.js/);
  await player.reload();
  expect(await player.savedLink()).toBe(linkAfter(2));
});

test("a newer version's database is left untouched", async ({ player, page }) => {
  await page.goto("./icon.svg");
  await page.evaluate(
    () => new Promise((onsuccess) => Object.assign(indexedDB.open("maria-robie", 3), { onsuccess })),
  );
  await player.open(DEAL);
  await expect(player.notice).toContainText("newer version");
  await player.move(LINE[0]);
  await player.expectPosition(linkAfter(1));
  await expect(mark(player)).toBeVisible();
  expect(await page.evaluate(() => indexedDB.databases())).toContainEqual({
    name: "maria-robie",
    version: 3,
  });
});

test("a record that does not replay is set aside, and the rest load", async ({ player }) => {
  const damaged = JSON.stringify({ ...SAVE_1, actions: "w-f" });
  await storeVersion1(player, { ...VERSION_1, [`maria-robie:save:${DEAL}`]: damaged });
  await player.open(DEAL);
  await player.expectPosition(DEAL);
  await expect(player.notice).toContainText("set aside");
  expect((await player.stored()).damaged).toEqual([damaged]);
  expect(await player.statistics()).toMatchObject({ Played: "3" });
});

test("what version 1 stored opens whole, with what an old tab writes later", async ({
  player,
  page,
  context,
}) => {
  await storeVersion1(player, VERSION_1);
  await player.open();
  await player.expectPosition(linkAfter(4));
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.click("#redo");
  await player.expectPosition(linkAfter(5));
  expect(await player.statistics()).toMatchObject({ Played: "3", Won: "1", Lost: "1", "Best time": "12:34" });

  const oldTab = await context.newPage();
  await oldTab.goto("./icon.svg");
  const later = { ...SAVE_1, actions: LINE.slice(0, 7).join(" "), cursor: 7 };
  await oldTab.evaluate(
    (save) => localStorage.setItem(`maria-robie:save:${save.deal}`, JSON.stringify(save)),
    later,
  );
  await player.expectPosition(linkAfter(7));
});

test("persistent storage is asked for once there is something to lose, and not on every visit", async ({
  player,
  page,
}) => {
  let asked = 0;
  await page.exposeFunction("ask", () => asked++);
  await page.addInitScript(() => Object.assign(navigator.storage, { persist: () => window.ask() }));
  await player.resume(17);
  await player.playLine(LINE.slice(17, 19));
  await player.statistics();
  expect(asked).toBe(0);
  await player.move(LINE[19]);
  await expect.poll(() => asked).toBe(1);
  await player.reload();
  await player.statistics();
  await player.move(LINE[20]);
  await player.stored();
  expect(asked).toBe(1);
});

test("Safari warns of its week, and an app installed from it offers an import", async ({ player, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    navigator.standalone = location.hash.endsWith("seed=3");
  });
  const app = async () => {
    await page.goto("./icon.svg");
    await player.open("game=maria&seed=3");
  };
  await app();
  await player.press("Import", player.panel);
  await expect(player.dialog).toContainText("apart from Safari's");

  await page.goto("./icon.svg");
  await player.open(DEAL);
  await player.click("s");
  await player.menu("Statistics");
  await expect(player.dialog).toContainText("after a week");

  await app();
  await player.menu("Statistics");
  await expect(player.dialog).toContainText("History");
  await expect(player.dialog).not.toContainText("after a week");
  await expect(player.panel).toBeHidden();
});
