// How fast help comes, over positions from games played by following hints.

import { readdirSync, readFileSync } from "node:fs";
import { engine, rules, vectors } from "../support/engine.js";
import { inChromium, ms, percentile, print, timeClick } from "./harness.js";

const GAMES = 30;
const MOVES_BETWEEN_SAMPLES = 25;
const UPRIGHT_PHONE = { width: 390, height: 844 };
const REVIEWED_SCREENS = [{ width: 1440, height: 900 }, { width: 844, height: 390 }, UPRIGHT_PHONE];

function hintPlayedPositions(game) {
  const links = [];
  for (let seed = 1; seed <= GAMES; seed++) {
    const table = new rules.Table(`game=${game}&seed=${seed}`);
    let played = seed;
    for (let { moves } = engine.hint(table.link()); moves; { moves } = engine.hint(table.link())) {
      for (const move of moves.split(".")) {
        if (played++ % MOVES_BETWEEN_SAMPLES === 0) links.push(table.link());
        table.play(move);
      }
    }
  }
  return links;
}

export async function benchmarkCoach() {
  const [links, linksInSuit] = ["maria", "forty-thieves"].map(hintPlayedPositions);
  await inChromium("dist", async (profile) => {
    const { page, player } = await profile({ viewport: UPRIGHT_PHONE });
    await player.open();
    await page.waitForTimeout(2000);
    await hints(player, "Maria", links);
    await hints(player, "Forty Thieves", linksInSuit);
    await newDeals(player);
    for (const screen of REVIEWED_SCREENS) await reviews(player, screen);
    await longTasks(player);
    await verdicts(player, links);
  });
}

async function hints(player, game, links) {
  const times = [];
  for (const link of links) {
    await player.editAddress(link);
    await player.expectPosition(link);
    times.push(
      await player.page.evaluate(async () => {
        const start = performance.now();
        const shown = new Promise((resolve) =>
          new MutationObserver(resolve).observe(document.body, { attributeFilter: ["data-hint"] }),
        );
        document.getElementById("hint").click();
        await shown;
        return performance.now() - start;
      }),
    );
  }
  print(
    `a hint in ${game}, from the click: 95% of ${times.length} (worst)`,
    `${ms(percentile(times, 0.95))} (${ms(Math.max(...times))})`,
  );
}

async function newDeals(player) {
  const times = [];
  for (let deal = 0; deal < 20; deal++) {
    await player.page.click("#new");
    times.push(await timeClick(player.dialog.locator(".primary")));
  }
  print("a new winnable deal, to its first frame: worst of 20", ms(Math.max(...times)));
}

function watchLongTasks(page) {
  return page.evaluate(() => {
    window.longTasks = [];
    window.taskObserver?.disconnect();
    window.taskObserver = new PerformanceObserver((list) =>
      longTasks.push(...list.getEntries().map(({ duration }) => duration)),
    );
    taskObserver.observe({ type: "longtask" });
  });
}

/** Reviews a long win and four losses: opens each, drags along its graph, and retries its biggest mistake. */
async function reviews(player, screen) {
  const { page, panel } = player;
  await page.setViewportSize(screen);
  const [, { link: deal, win }] = vectors("maria-200");
  const links = [
    `${deal}&moves=${win}`,
    ...vectors("losses")
      .slice(0, 4)
      .map(({ link }) => link),
  ];
  const found = [];
  for (const link of links) {
    await player.editAddress(link);
    await player.expectPosition(link);
    await page.waitForTimeout(2000);
    await watchLongTasks(page);
    await player.coach(/Review this game/);
    await panel.getByText("Accuracy").waitFor();
    const { x, y, width } = await page.locator(".plot").boundingBox();
    await page.mouse.move(x + width - 1, y + 10);
    await page.mouse.down();
    await page.mouse.move(x, y + 10, { steps: 30 });
    await page.mouse.up();
    if (await panel.locator(".primary").isVisible())
      for (const name of [/mistake/, "Try again", "Show me", "Back"])
        await panel.getByRole("button", { name }).press("Enter");
    found.push(...(await page.evaluate(() => longTasks)));
  }
  print(
    `main-thread tasks over 50 ms, in ${links.length} reviews at ${screen.width}×${screen.height}`,
    found.length,
  );
}

/** Plays on while the live verdict searches Forty Thieves deals, which keep it busy. */
async function longTasks(player) {
  const { page } = player;
  await player.menu("Settings");
  await page.locator("select:has([value=peeking])").selectOption("peeking");
  await page.keyboard.press("Escape");
  await watchLongTasks(page);
  let searching = 0;
  for (let seed = 1; seed <= 10; seed++) {
    await player.editAddress(`game=forty-thieves&seed=${seed}`);
    for (let draw = 0; draw < 3; draw++) {
      await page.waitForTimeout(500);
      if ((await page.textContent("#meter dd")) === "…") searching++;
      await player.click("s");
    }
  }
  print(
    `main-thread tasks over 50 ms, with ${searching} moves made in mid-search`,
    (await page.evaluate(() => longTasks)).length,
  );
  await player.menu("Settings");
  await page.locator("select:has([value=peeking])").selectOption("off");
}

/** Asks the page's own worker afresh each time, so that no answer comes from a line already known. */
async function verdicts({ page }, links) {
  const isSolver = (name) =>
    name.startsWith("worker") && readFileSync(`dist/assets/${name}`, "utf8").includes("winnableRobieDeal");
  const script = `assets/${readdirSync("dist/assets").find(isSolver)}`;
  const counts = await page.evaluate(
    async ([address, positions]) => {
      const worker = new Worker(address, { type: "module" });
      const found = { winnable: 0, unwinnable: 0, unknown: 0 };
      for (const link of positions) {
        worker.postMessage({ type: "start", id: 1, task: { job: "search", argument: { link, seconds: 2 } } });
        const start = performance.now();
        const { verdict } = await new Promise((resolve) => {
          worker.onmessage = ({ data }) => data.done && resolve(data.answer);
        });
        found[performance.now() - start <= 2000 ? verdict : "unknown"]++;
      }
      return found;
    },
    [script, links],
  );
  const share = (100 * (links.length - counts.unknown)) / links.length;
  print(
    `decided in 2 s, of ${links.length} (${counts.winnable} winnable, ${counts.unwinnable} lost)`,
    `${share.toFixed(1)}%`,
  );
}
