// Continuing on another device, and the figures that tell how a game was won.

import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { DEAL, LINE, linkAfter, movesBeforeFinish, solution } from "../support/engine.js";
import { expect, PHONE, Player } from "../support/player.js";
import { test } from "./fixtures.js";

/** Reads the code from a picture of the whole screen with only `pixels` a side for it, as a distant camera has. */
async function scan({ page }, pixels) {
  const { width: shown } = await page.locator(".qr").boundingBox();
  const { data, width, height } = PNG.sync.read(await page.screenshot({ scale: "css" }));
  const scale = Math.max(1, shown / pixels);
  const [columns, rows] = [width, height].map((side) => Math.floor(side / scale));
  const small = new Uint8ClampedArray(columns * rows * 4).map((_, at) => {
    const [x, y] = [(at >> 2) % columns, Math.floor((at >> 2) / columns)].map((each) =>
      Math.floor(each * scale),
    );
    return data[(y * width + x) * 4 + (at % 4)];
  });
  return jsQR(small, columns, rows)?.data;
}

async function openPhone(browser, baseURL, address) {
  const options = { ...PHONE, baseURL, serviceWorkers: "block", reducedMotion: "reduce" };
  const phone = new Player(await browser.newPage(options));
  await phone.seed({ autoplay: false });
  await phone.page.goto(address);
  await phone.ready();
  return phone;
}

test("a code read from the screen carries a long game to a phone, where its win counts", async ({
  player,
  browser,
  baseURL,
}) => {
  const count = movesBeforeFinish();
  const detour = Array(30).fill("d");
  const line = [...detour, "back30", ...LINE];
  await player.resume(detour.length + 1 + count, { theme: "dark" }, DEAL, line);
  await player.menu("Continue on another device");
  const address = await scan(player, 300);
  expect(address).toContain("#continue=");
  expect(await player.violations()).toEqual([]);

  const phone = await openPhone(browser, baseURL, address);
  await expect(phone.dialog).toContainText(/Is this your own game\? Maria no. 2 \(\d+ up in 1:0/);
  await phone.press("Yes, continue");
  await phone.expectPosition(linkAfter(count));
  await phone.reload();
  await expect(phone.dialog).toHaveCount(0);
  await phone.move(LINE[count]);
  await expect(phone.panel).toContainText(/You won!.* in 1:\d\d\./);
  expect(await phone.statistics()).toMatchObject({ Played: "1", Won: "1", "Share won": "100%" });
  await phone.page.close();
});

test("a link that is damaged, or someone else's, changes nothing", async ({
  player,
  page,
  browser,
  baseURL,
}) => {
  await player.resume(5);
  await player.menu("Share");
  await player.press(/^Continue on another device/);
  await player.press("Share the link");
  const address = await page.getByLabel("Text to share").inputValue();

  const phone = await openPhone(browser, baseURL, address.slice(0, -9));
  await expect(phone.dialog).toContainText("cut short or changed");
  await phone.page.keyboard.press("Escape");
  await phone.page.click("#menu");
  await phone.dialog.locator("[data-command=link]").click();
  await phone.dialog.locator("textarea").fill(`For later: ${address}.`);
  await phone.page.keyboard.press("Enter");
  await phone.press("Not mine");
  expect((await phone.stored()).saves.filter(({ save }) => save.actions)).toEqual([]);
  await phone.page.close();
});

test("a win after a restart is called a second try, and is neither clean nor a best time", async ({
  player,
}) => {
  const count = movesBeforeFinish();
  await player.resume(count + 2, {}, DEAL, ["d", "restart", ...LINE]);
  await player.move(LINE[count]);
  await expect(player.panel).toContainText("Second try. No hints, no undos.");
  expect(await player.statistics()).toMatchObject({
    "Share won": "100%",
    "Won clean": "0%",
    "Best time": "–",
  });
  await player.press("Challenge a friend");
  await expect(player.dialog).toContainText("at the second try");
});

test("a shared position says at its start and its end that it does not count", async ({ player }) => {
  const count = movesBeforeFinish();
  await player.open(linkAfter(count), { autoplay: false });
  await expect(player.notice).toContainText("does not count");
  await player.move(LINE[count]);
  await expect(player.panel).toContainText("so it does not count");
});

test("the daily dialog follows midnight, and only today's win is shared with the streak", async ({
  player,
  page,
}) => {
  const [daily] = JSON.parse(readFileSync("data/daily.json", "utf8")).seeds;
  await page.clock.install({ time: new Date(2026, 11, 1, 23, 50) });
  const line = solution(`game=maria&seed=${daily}`).moves.split(".");
  const count = movesBeforeFinish(`game=maria&seed=${daily}`, line);
  await player.resume(count, {}, `game=maria&seed=${daily}`, line);
  await player.move(line[count]);
  await expect(player.panel).toContainText("Streak: 1 day. The next deal");
  const shared = async () => {
    await player.press("Share result");
    return page.getByLabel("Text to share").inputValue();
  };
  await page.click("#new");
  await player.press("Daily deal", player.dialog);
  expect(await shared()).toContain("Streak");
  await page.clock.fastForward("15:00");
  await expect(player.dialog.locator("[aria-current]")).toHaveText("2");
  expect(await shared()).not.toContain("Streak");

  await page.clock.setSystemTime(new Date(2026, 11, 1, 12));
  await page.keyboard.press("Escape");
  await player.menu("Export and import");
  await player.press("Reset…");
  await player.press("Reset statistics");
  await expect(player.notice).toContainText("afresh");
  await player.reload();
  await expect(player.panel).toContainText("The next deal");
  await expect(player.panel).not.toContainText("waiting");
});
