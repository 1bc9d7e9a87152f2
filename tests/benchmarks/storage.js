// How the page copes with a very long game, and with ten years of ten games a day.

import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../scripts/lib/browsers.js";
import { SUB_PATH, serve } from "../../scripts/lib/static-server.js";
import { LIFETIME_GAME, lifetimeExport } from "../support/lifetime.js";
import { Player } from "../support/player.js";
import { ms, percentile, print } from "./harness.js";

const GAMES = 36_500;
const LONG_GAME = `game=${LIFETIME_GAME}&seed=1`;
const LONG_LINE = `d w-t1${" t1-t2 t2-t1".repeat(2499)}`.split(" ");

const median = (times) => percentile(times, 0.5);

export async function benchmarkStorage() {
  const folder = mkdtempSync(path.join(tmpdir(), "solitaire-storage-"));
  const server = await serve({ folder: "dist", base: SUB_PATH });
  const [none, many] = await Promise.all(
    ["none", "many"].map((name) => onDisk(path.join(folder, name), server.url)),
  );
  try {
    const file = path.join(folder, "lifetime.json");
    writeFileSync(file, lifetimeExport(GAMES));
    console.log(
      `With ${GAMES} games and as many results, ${(statSync(file).size / 1e6).toFixed(0)} MB as a file:`,
    );
    await backUp(many, file);
    await compare("first deal playable: median of 21", 21, [none, many], timeFirstDeal);
    await compare("a move and its save: median of 9 × 30", 9, [none, many], timeMove);
    for (const [name, shown] of [
      ["Statistics", ".tiles"],
      ["Unfinished games", ".entry"],
    ]) {
      const runs = [];
      for (let run = 0; run < 7; run++) runs.push(await timeDialog(many, name, shown));
      const [waited, busy] = ["waited", "busy"].map((kind) => ms(median(runs.map((run) => run[kind]))));
      print(`opening ${name}: median of 7 (processor time)`, `${waited} (${busy})`);
    }
    await killDuringImport(path.join(folder, "killed"), server.url);
    await none.resume(LONG_LINE.length, {}, LONG_GAME, LONG_LINE);
    await none.page.goto("./icon.svg");
    await none.open(LONG_GAME);
    await none.page.locator("#moves", { hasText: "5000" }).waitFor();
    print("a visit that opens a 5,000-move game", ms(await none.page.evaluate(() => playableAt)));
  } finally {
    await Promise.all([none, many].map(({ page }) => page.context().close()));
    await server.close();
    rmSync(folder, { recursive: true });
  }
}

/** A private window keeps its database in memory, which would flatter it. */
async function onDisk(folder, baseURL) {
  const options = { baseURL, viewport: { width: 390, height: 844 }, reducedMotion: "reduce" };
  const context = await chromium.launchPersistentContext(folder, { ...chromiumOptions(), ...options });
  context.setDefaultTimeout(600_000);
  await context.addInitScript(() => {
    const note = () => Object.assign(window, { playableAt: window.playableAt ?? performance.now() });
    new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["data-status"] });
    window.longTasks = [];
    new PerformanceObserver((list) =>
      longTasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({
      type: "longtask",
    });
  });
  const player = new Player(await context.newPage());
  await player.open(`game=${LIFETIME_GAME}&seed=2`);
  return player;
}

async function backUp(player, file) {
  const { page, dialog } = player;
  await player.menu("Export and import");
  const counts = `${GAMES.toLocaleString("en")} games and ${GAMES.toLocaleString("en")} results`;
  for (const [name, start, done] of [
    ["import", () => dialog.locator("input[type=file]").setInputFiles(file), `Added ${counts}`],
    ["export", () => player.press("Export"), `Exported ${counts}`],
  ]) {
    await page.evaluate(() => longTasks.splice(0));
    const began = performance.now();
    await start();
    await dialog.getByText(done).waitFor();
    const seconds = ((performance.now() - began) / 1000).toFixed(0);
    const longest = await page.evaluate(() => Math.max(0, ...longTasks));
    print(
      `${name}: time, and the page's longest task`,
      `${seconds} s, ${longest ? ms(longest) : "under 50 ms"}`,
    );
  }
  await page.keyboard.press("Escape");
}

/** Draws two cards a second during an import, and kills the browser between two draws. */
async function killDuringImport(folder, baseURL) {
  const lost = [];
  const buffer = Buffer.from(lifetimeExport(10_000));
  for (const draws of [2, 4, 6, 8, 10]) {
    const { page, dialog } = await onDisk(folder + draws, baseURL);
    const devtools = await page.context().browser().newBrowserCDPSession();
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    await new Player(page).menu("Export and import");
    await dialog
      .locator("input[type=file]")
      .setInputFiles({ name: "games.json", mimeType: "text/plain", buffer });
    // The import takes the database once it has replayed its games.
    await page.waitForFunction(() => document.querySelector("progress")?.value > 0.3);
    await page.keyboard.press("Escape");
    for (let draw = 0; draw < draws; draw++) {
      await page.keyboard.press("d");
      await page.waitForTimeout(500);
    }
    const made = Number(await page.locator("#moves").textContent());
    const closed = page.context().waitForEvent("close");
    process.kill(processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
    await closed;
    const again = await onDisk(folder + draws, baseURL);
    lost.push(`${made - Number(await again.page.locator("#moves").textContent())} of ${made}`);
    await again.page.context().close();
  }
  print("moves lost to a kill during an import of 10,000 games", lost.join(", "));
}

/** The two take turns, so that whatever else the machine is doing falls on both. */
async function compare(name, runs, players, measure) {
  const times = players.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, player] of players.entries()) times[index].push(await measure(player, run));
  }
  print(`${name}, with none → with all`, times.map((each) => ms(median(each))).join(" → "));
}

async function timeFirstDeal(player) {
  await player.page.goto("./icon.svg");
  await player.open();
  const time = await player.page.evaluate(() => playableAt);
  // What loads after the deal must not be still at work during the next turn.
  await player.page.waitForTimeout(1000);
  return time;
}

/** Returns a function that gives the processor time of the page's thread since now. */
async function startBusyClock(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")
      .value * 1000;
  const start = await read();
  return async () => {
    const spent = (await read()) - start;
    await devtools.detach();
    return spent;
  };
}

/** In processor time, which takes in the write that follows each move. */
async function timeMove({ page }, run) {
  await page.evaluate((link) => location.assign(`#${link}`), `game=${LIFETIME_GAME}&seed=${100 + run}`);
  await page.waitForTimeout(500);
  const busy = await startBusyClock(page);
  await page.evaluate(async () => {
    for (let draw = 0; draw < 30; draw++) {
      dispatchEvent(new KeyboardEvent("keydown", { key: "d" }));
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  });
  return (await busy()) / 30;
}

/** From the press in the menu until the frame that shows the dialog has been drawn. */
async function timeDialog({ page, dialog }, name, shown) {
  await page.click("#menu");
  const item = await dialog.getByRole("button", { name }).elementHandle();
  const readBusy = await startBusyClock(page);
  const waited = await item.evaluate(async (button, selector) => {
    const start = performance.now();
    button.click();
    while (!document.querySelector(`dialog ${selector}`)) await new Promise((resolve) => setTimeout(resolve));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  }, shown);
  const busy = await readBusy();
  await page.keyboard.press("Escape");
  return { waited, busy };
}
