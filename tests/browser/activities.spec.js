// What the page draws from the activity: the panel, the bar, the menus and the browser's history.

import puzzles from "../../data/puzzles.json" with { type: "json" };
import { DEAL, LINE, linkAfter, movesBeforeFinish, ROBIE_ENDED } from "../support/engine.js";
import { expect } from "../support/player.js";
import { test } from "./fixtures.js";

const ANALYSIS = { timeout: 60_000 };

test("a puzzle is itself to Coach, Share and New, and Back returns to the game", async ({ player, page }) => {
  const [{ link, solution }] = puzzles;
  const [first, ...rest] = solution.split(".");
  const key = (name, within = player.panel) => within.getByRole("button", { name }).press("Enter");
  await player.resume(5);
  await player.menu("Puzzles");
  await key("Play puzzle 1", player.dialog);
  await player.expectPosition(link);
  await player.move(first);
  await player.coach(/Step through/);
  await expect(page.locator("#deal-name")).toHaveText(`Puzzle 1 of ${puzzles.length}`);
  await expect(page).toHaveTitle("Maria solitaire");
  await page.goBack();
  await player.coach(/Can I still win/);
  await expect(player.panel).toContainText("Winnable");
  await page.keyboard.press("Escape");
  await key("Hint");
  await expect(player.panel).toContainText("Think about the");

  await page.click("#share");
  await key("Share the link", player.dialog);
  await expect(player.dialog.locator("textarea")).toHaveValue(/#puzzle=1$/);
  await player.keys("Escape", "n");
  await expect(player.dialog).toContainText("Maria");
  await expect(player.dialog).not.toContainText("on the table");
  await page.keyboard.press("Escape");

  await player.playLine(rest);
  await expect(player.panel).toContainText("Solved!");
  await page.goBack();
  await player.expectPosition(linkAfter(5));
  await page.goForward();
  await expect(player.panel).toContainText("Solved!");
});

test("a half-played lesson outlasts a change of language, and leaves no entry behind", async ({
  player,
  page,
}) => {
  await player.open("game=streets&seed=1");
  await player.editAddress(DEAL);
  await player.expectPosition(DEAL);
  await player.menu("Learn to play");
  await player.press("Start");
  await expect(player.panel).toContainText("The goal");
  await page.keyboard.press("d");
  const halfPlayed = await player.cards();
  await player.menu("Settings");
  await player.dialog.getByLabel("Language").selectOption("de");
  await expect(page.locator("#deal-name")).toContainText("Lektion 1");
  expect(await player.cards()).toEqual(halfPlayed);
  await player.panel.locator(".glyph").click();
  await expect.poll(() => page.evaluate(() => navigation.canGoForward)).toBe(true);
  await page.goBack();
  await player.expectPosition("game=streets&seed=1");
});

test("a history entry of another shape leads to the game itself", async ({ player, page }) => {
  await player.resume(5);
  const save = await page.evaluate(() => history.state.save);
  const step = { move: "d", from: "s", to: "w", count: 1, moves: ["d"] };
  const mistake = { move: 1, cost: 0.2, played: step, idea: { steps: [step], singleSteps: [step] } };
  const practice = { name: "practice", link: DEAL, stage: "plan", mistake };
  const activities = [{ activity: practice, first: 0, actions: "", cursor: 0 }];
  for (const state of [{ save }, { save, activities, nested: true }, { save: {}, activities: 1 }, "text"]) {
    await page.evaluate((odd) => history.replaceState(odd, ""), state);
    await player.reload();
    await player.expectPosition(linkAfter(5));
    await expect(page.locator("body")).toHaveAttribute("data-activity", "play");
    expect(await page.evaluate(() => history.state)).toMatchObject({ save, activities: [], nested: false });
  }
});

test("practice outlasts a reload, and its win can be kept", async ({ player, page }) => {
  const last = await player.resumeBeforeFinish();
  await player.coach(/Review this game/);
  await page.getByRole("slider").press("ArrowLeft");
  await player.move(LINE[movesBeforeFinish() - 1]);
  await expect(page.locator("#deal-name")).toContainText("Practice");
  await player.move(LINE[movesBeforeFinish() - 1]);
  await player.reload();
  await expect(player.panel).toContainText("Play on");
  await player.move(last);
  await player.panel.getByRole("button", { name: "Keep this win" }).press("Enter");
  await expect(player.panel).toContainText(/^You won! \d+ moves in 1:\d\d/);
  expect(await player.statistics()).toMatchObject({ Won: "1" });
});

test("the history reviews the loss that it lists, and not the try begun since", async ({ player, page }) => {
  await player.open(ROBIE_ENDED.split("&moves=")[0]);
  await page.click("#play-out");
  await expect(player.panel).toContainText("That is your best score.");
  const lost = await player.cards();
  await page.click("#restart");
  await player.click("s");
  await player.menu("Statistics");
  await player.press(/^Robie.*Lost/, player.dialog);
  await expect(player.panel).toContainText("Accuracy", ANALYSIS);
  expect(await player.cards()).toEqual(lost);
  await page.click("#coach");
  await expect(player.dialog).toContainText("No moves are left here");
  await player.dialog.getByRole("button", { name: "Back to my game" }).press("Enter");
  await expect(page.locator("#moves")).toHaveText("1");
});

test("a pause outlasts the page, and detours lead back one at a time", async ({ player, page }) => {
  await player.resume(5);
  await page.keyboard.press("p");
  await expect(player.dialog).toContainText("Paused");
  await player.open();
  await player.dialog.getByRole("button", { name: "Resume" }).press("Enter");
  await player.reload();
  await page.click("#new");
  for (const name of ["Rules", /strategy|advice|how to win/i, "Back", "Back"])
    await player.dialog.getByRole("button", { name }).press("Enter");
  await expect(player.dialog.getByRole("heading", { name: "New deal" })).toBeVisible();
});
