import { overlap } from "../../web/board/geometry.ts";
import { DEAL, engine, linkAfter } from "../support/engine.js";
import { SMALL_SCREENS } from "../support/fit.js";
import { wonByHints } from "../support/hint-games.js";
import { expect, PHONE } from "../support/player.js";
import { test } from "./fixtures.js";

/** Runs in the page. Presses whatever lies on top at Hint, and at Play it, with no frame between a plan's steps. */
async function pressOnToTheEnd() {
  const { dataset } = document.body;
  const moves = () => document.getElementById("moves").textContent;
  const press = (selector) => {
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
    document
      .elementFromPoint(x + width / 2, y + height / 2)
      .closest("button")
      .click();
  };
  while (dataset.status === "playing") {
    if (!dataset.hint) press("#hint");
    while (!dataset.hint) await new Promise((done) => setTimeout(done, 10));
    const before = moves();
    press("#panel .primary");
    if (moves() === before) throw new Error(`Play it did nothing after move ${before}`);
  }
}

test.describe("on a phone", () => {
  test.use(PHONE);
  test.slow();

  /** Asks for a hint whenever none is marked, and makes its step, until the game ends. */
  async function follow(player, makeStep) {
    const { page } = player;
    const state = () =>
      page.evaluate(() => ({
        ...document.body.dataset,
        moves: document.getElementById("moves").textContent,
      }));
    const { x, y, width, height } = await page.locator("#hint").boundingBox();
    for (let now = await state(); now.status === "playing"; ) {
      if (!now.hint) await page.touchscreen.tap(x + width / 2, y + height / 2);
      const step = now.hint ?? (await player.hinted());
      await makeStep(step);
      const { moves } = now;
      now = await state();
      expect(now.moves).not.toBe(moves);
    }
  }

  test("a deal is won by nothing but Hint and taps on the marked cards", async ({ player }) => {
    const { deal, links } = wonByHints(true);
    await player.open(deal);
    const press = await player.thumbs();
    await follow(player, async (move) => {
      const lift = await press(move.includes("-") ? move.split("-")[0] : "s");
      await lift();
    });
    await expect(player.panel).toContainText("You won!");
    await player.expectPosition(links.at(-1));
  });

  test("a deal is won by nothing but Hint and Play it", async ({ player, page }) => {
    await player.open(wonByHints(false).deal, { autoplay: false });
    for (let step = 0; step < 10; step++) {
      const moves = await page.locator("#moves").textContent();
      if (!(await page.evaluate(() => document.body.dataset.hint))) await page.tap("#hint");
      await player.hinted();
      const { x, y, width, height } = await player.panel.locator(".primary").boundingBox();
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await expect(page.locator("#moves")).not.toHaveText(moves);
    }
    await page.evaluate(pressOnToTheEnd);
    await expect(player.panel).toContainText("You won!");
  });
});

test("a hint gives the move and its purpose, keeps the keyboard's place, and closes on Escape", async ({
  player,
  page,
}) => {
  const moves = Array.from({ length: 150 }, (_, count) => count).find(
    (count) => engine.hint(linkAfter(count)).plans[0].steps.length > 2,
  );
  const { steps } = engine.hint(linkAfter(moves)).plans[0];
  await player.resume(moves);
  await page.keyboard.press("h");
  expect(await player.hinted()).toBe(steps[0].move);
  await expect(page.locator("#announcer")).toContainText(/^Move the .+ from .+ to .+\. [A-Z].+\./);
  await expect(player.panel).toContainText("Goal: ");
  await expect(page.locator("progress")).toHaveJSProperty("position", 1 / steps.length);
  const play = page.getByRole("button", { name: "Play it" });
  await play.press("Enter");
  await expect(page.locator("progress")).toHaveJSProperty("position", 2 / steps.length);
  expect(await player.hinted()).toBe(steps[1].move);
  await expect(play).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.locator("body[data-hint]")).toHaveCount(0);
  await expect(player.panel).toBeHidden();
});

test("Play it stays put, whatever the plan's length and words", async ({ player, page }) => {
  const deals = Array.from({ length: 100 }, (_, seed) => `game=maria&seed=${seed}`);
  await player.open(deals.find((deal) => engine.hint(deal).plans[0].steps.length > 14));
  await page.keyboard.press("h");
  const play = page.getByRole("button", { name: "Play it" });
  const progress = page.locator(".progress");
  const places = async () => {
    const boxes = [];
    for (const [width, height] of [...SMALL_SCREENS, [1100, 700]]) {
      await page.setViewportSize({ width, height });
      const [main, close] = [await play.boundingBox(), await player.panel.locator(".glyph").boundingBox()];
      expect(close.y, `one row at ${width}`).toBeCloseTo(main.y, 0);
      boxes.push([main.x, main.y, main.width].map(Math.round));
    }
    return boxes;
  };
  const steps = progress.locator("progress");
  await expect(steps).toHaveAttribute("max", /^\d\d$/);
  const first = await places();
  for (let step = 0; (await steps.getAttribute("max")) !== "1"; step++) {
    await play.press("Enter");
    await page.keyboard.press("h");
    await player.hinted();
    if (step === 8) expect(await places()).toEqual(first);
  }
  await expect(progress).toBeHidden();
  expect(await places()).toEqual(first);
});

test("the meter leaves the title and the counters in sight", async ({ player, page }) => {
  await player.open(DEAL, { chanceMeter: true, liveVerdict: true });
  await expect(page.locator("#meter")).toHaveText("PeekingWinnable");
  for (const [width, height] of [...SMALL_SCREENS, [844, 390], [1100, 700]]) {
    await page.setViewportSize({ width, height });
    const boxes = await page.$$eval("#picker, #deal-name, header dt, header dd", (parts) =>
      parts.filter((part) => part.offsetWidth > 0).map((part) => part.getBoundingClientRect().toJSON()),
    );
    const faults = boxes.filter(
      (box, index) => box.right > width || boxes.slice(0, index).some((other) => overlap(box, other) > 1),
    );
    expect(faults, `at ${width}`).toEqual([]);
    expect(boxes[0].width, `the title at ${width}`).toBeGreaterThan(50);
  }
});

test("the header keeps still as the meter loads, changes and leaves", async ({ player, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const held = [];
  await page.route(/lazy.*\.js/, (route) => held.push(route));
  await player.resume(3, { chanceMeter: true, liveVerdict: true });
  const boxes = (parts) =>
    page.$$eval(parts, (all) => all.map((part) => part.getBoundingClientRect().toJSON()));
  const header = await boxes("header");
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await page.unroute(/lazy.*\.js/);
  await page.locator("#meter").waitFor();
  const meters = await boxes("#meter dd");
  await expect(page.locator("#meter")).toHaveText("PeekingWinnable");
  expect([await boxes("header"), await boxes("#meter dd")]).toEqual([header, meters]);
  await player.coach(/Step through/);
  await expect(page.locator("#meter")).toBeHidden();
  expect(await boxes("header")).toEqual(header);
});

test("the meter is off until asked for, shows the hint's chance, and is no help", async ({
  player,
  page,
}) => {
  await player.open(DEAL);
  await player.menu("Settings");
  await expect(page.locator("#meter")).toBeHidden();
  await page.getByLabel(/Show my chance/).selectOption("estimate");
  await page.keyboard.press("Escape");
  const percent = Math.round(engine.hint(DEAL).chance * 100);
  await expect(page.locator("#meter")).toHaveText(`EstimateWin ≈${percent}%`);
  const { helped, saves } = await player.stored();
  expect([helped, saves[0].save.spent.hints]).toEqual([[], 0]);
});
