import { overlap } from "../../web/board/geometry.ts";
import { DEAL, LINE, linkAfter, vectors } from "../support/engine.js";
import { thrownGame } from "../support/hint-games.js";
import { expect, PHONE } from "../support/player.js";
import { test } from "./fixtures.js";

const SUMMARY = /^Accuracy: \d+ of 100 The coach (won|did not win).+Your draws were/;
const ANALYSIS = { timeout: 60_000 };

test("a move that threw a game away tops its review, and is retried to a win", async ({ player, page }) => {
  test.slow();
  const { deal, moves, blunder, win } = thrownGame();
  const key = (name) => player.panel.getByRole("button", { name }).press("Enter");
  const heading = player.panel.locator("h2");
  await player.resume(moves.length, {}, deal, moves);
  await player.coach(/Review this game/);
  await expect(player.panel).toContainText(SUMMARY, ANALYSIS);
  await key(/^(Biggest|See the) mistake/);
  await expect(heading).toContainText(`Move ${blunder} cost`);

  await key("Try again");
  await expect(page.locator("#deal-name")).toContainText("Practice");
  await expect(page.locator("body[data-hint]")).toHaveCount(0);
  await player.move(moves[blunder - 1]);
  await expect(player.panel).toContainText("Not that one");
  await key("Try again");
  let played = 0;
  for (let verdict = ""; !verdict.startsWith("Yes!"); verdict = await heading.textContent()) {
    await heading.evaluate((element) => element.classList.add("old"));
    await player.move(win[played++]);
    await expect(heading).not.toHaveClass("old");
  }
  await key("Play on");
  await player.playLine(win.slice(played));
  await expect(player.panel).toContainText("You won!");
  expect(await player.statistics()).toMatchObject({ Won: "1", Lost: "0" });
});

test("the graph of a won game from a link follows the keys, and has a text equivalent", async ({
  player,
  page,
}) => {
  await player.open(linkAfter(LINE.length));
  await player.press("Review");
  const graph = page.getByRole("slider", { name: "Move of the game" });
  await expect(graph).toBeFocused();
  await expect(player.panel).toContainText(/^Accuracy.*At the deal the chance was \d+%.+ 100%\./, ANALYSIS);
  for (const key of ["Home", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await page.getByRole("button", { name: "Close" }).press("ArrowRight");
  await player.expectPosition(linkAfter(3));
  await expect(graph).toHaveAttribute("aria-valuetext", /^After 3 moves: \d+%$/);
  await expect(player.panel.locator("h2")).toContainText("Move 3: ");
  await page.keyboard.press("Escape");
  await expect(player.panel).toContainText("A won game");
});

test("a big mistake comes back as a puzzle the next day", async ({ player, page }) => {
  const [deal, line] = vectors("losses")[3].link.split("&moves=");
  const moves = line.split(".");
  await player.resume(moves.length, {}, deal, moves);
  await player.coach(/Review this game/);
  await expect(player.panel).toContainText("Accuracy", ANALYSIS);
  await page.keyboard.press("Escape");
  await page.click("#new");
  await player.dialog.locator(".primary").press("Enter");
  await expect(page.locator("#moves")).toHaveText("0");
  await page.clock.setFixedTime(Date.now() + 86_400_000);
  await player.editAddress("puzzle=1");
  await player.panel.getByRole("button", { name: "Puzzles" }).press("Enter");
  await player.dialog.getByRole("button", { name: /Your own mistakes/ }).press("Enter");
  await player.reload();
  await expect(player.panel).toContainText("You went wrong here");
  await page.keyboard.press("h");
  await player.hinted();
  const play = page.getByRole("button", { name: "Play it" });
  while (await play.isVisible()) await play.press("Enter");
  await expect(player.panel).toContainText("as good as the best");
});

test.describe("on a phone", () => {
  test.use(PHONE);
  const thrown = [...LINE.slice(0, 150), ...LINE.slice(150).filter((move) => move === "d")];

  test("a badge leads to its mistake, a touch on the cards retries it, and the plan can be watched", async ({
    player,
    page,
  }) => {
    await player.resume(thrown.length, {}, DEAL, thrown);
    await player.coach(/Review this game/);
    const badge = page.locator(".plot .badge", { hasText: "1" });
    await badge.waitFor(ANALYSIS);
    for (const width of [195, 320, 390]) {
      await page.setViewportSize({ width, height: 844 });
      const boxes = await page.$$eval(".plot .badge", (all) =>
        all.map((one) => one.getBoundingClientRect().toJSON()),
      );
      const lefts = boxes.map(({ left }) => left).sort((a, b) => a - b);
      expect(lefts).toHaveLength(3);
      expect(Math.min(lefts[1] - lefts[0], lefts[2] - lefts[1])).toBeGreaterThan(boxes[0].width);
    }
    const { x, y } = await badge.boundingBox();
    await page.touchscreen.tap(x + 9, y + 12);
    await expect(player.panel.locator("h2")).toContainText(/^Move \d+ cost/);
    await player.touch("t1");
    await expect(player.panel).toContainText("Find a better way");
    await player.press("Show me");
    const play = page.getByRole("button", { name: "Play it" });
    while (await play.isVisible()) await play.press("Enter");
    await expect(player.panel).toContainText("That was the better plan");
    await player.press("Back");
    await expect(player.panel.locator("h2")).toContainText(/^Move \d+ cost/);
  });

  test("a double tap presses one button, and the coach's game can be watched", async ({ player, page }) => {
    await player.resume(thrown.length, {}, DEAL, thrown);
    await player.coach(/Review this game/);
    await expect(player.panel).toContainText(SUMMARY, ANALYSIS);
    const button = (name) => player.panel.getByRole("button", { name });
    const heading = player.panel.locator("h2");
    await page.keyboard.press("Home");
    await button("Summary").dblclick({ position: { x: 150, y: 20 } });
    await expect(heading).toContainText("Accuracy");
    await button(/^(Biggest|See the) mistake/).dblclick();
    await expect(heading).toContainText(/^Move \d+ cost/);
    await page.getByRole("slider").press("Home");
    await button("Summary").press("Enter");
    await page.keyboard.press("Enter");
    await button("Coach's game").press("Enter");
    await expect(player.panel).toContainText("The coach's game");
    await page.keyboard.press("Escape");
    await expect(heading).toContainText("Accuracy");
    expect((await player.stored()).helped).toEqual([]);
  });

  test("one press too many at the end of a plan keeps the game, and Escape goes back", async ({
    player,
    page,
  }) => {
    await player.resume(thrown.length, {}, DEAL, thrown);
    await player.coach(/Review this game/);
    const button = (name) => player.panel.getByRole("button", { name });
    await button(/^(Biggest|See the) mistake/).press("Enter", ANALYSIS);
    await button("Try again").press("Enter");
    for (const [width, height] of [
      [300, 568],
      [360, 640],
      [844, 390],
      [1440, 900],
    ]) {
      await page.setViewportSize({ width, height });
      await button("Show me").press("Enter");
      let last;
      while (await button("Play it").isVisible()) {
        last = await button("Play it").boundingBox();
        await button("Play it").press("Enter");
      }
      await page.keyboard.press("Enter");
      expect(overlap(await button("Play on").boundingBox(), last), `at ${width}`).toBe(0);
    }
    await player.keys("w", "Escape");
    await expect(player.panel).toContainText("That was the better plan");
    await page.keyboard.press("Escape");
    await expect(player.panel.locator("h2")).toContainText(/^Move \d+ cost/);

    await page.keyboard.press("h");
    await expect(button("Play it")).toBeVisible();
    await expect(page.locator("#deal-name")).toContainText("Practice");
  });

  test("hindsight goes back to a known win, in words that fit, and the win counts as helped", async ({
    player,
    page,
  }) => {
    await player.resume(thrown.length, {}, DEAL, thrown);
    await player.coach(/Where did I lose it/);
    await expect(player.panel).toContainText(/^With a peek: /, ANALYSIS);
    expect(await player.panel.evaluate((panel) => panel.scrollHeight - panel.clientHeight)).toBe(0);
    await player.press(/^Play on from move/);
    await player.coach(/Show me/);
    await page.getByRole("slider").press("End");
    await page.keyboard.press("ArrowLeft");
    await page.getByRole("button", { name: "Take over" }).press("Enter");
    await page.keyboard.press("h");
    await page.getByRole("button", { name: "Play it" }).press("Enter");
    await expect(player.panel).toContainText("with help");
  });
});
