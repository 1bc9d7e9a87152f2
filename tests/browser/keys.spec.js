import { DEAL, LINE, linkAfter, movesBeforeFinish, ONE, ROBIE_ENDED } from "../support/engine.js";
import { expect } from "../support/player.js";
import { burst, key } from "./bursts.js";
import { test } from "./fixtures.js";

test("a whole deal is won by keyboard alone", async ({ player, devtools }) => {
  await player.open(DEAL, { autoplay: false });
  const piles = LINE.slice(0, movesBeforeFinish() + 1).flatMap((move) => move.split("-"));
  await burst(
    devtools,
    piles.map((pile) => key(pile.at(-1))),
  );
  await player.expectStatus("won");
  await expect(player.panel.getByRole("button", { name: "New deal" })).toBeFocused();
});

test("Tab, the arrows, Space and Enter play, and each move is announced", async ({ player, page }) => {
  await player.open(ONE, { autoplay: false });
  const announcer = page.locator("#announcer");
  await player.keys("Tab", "Tab", "Enter");
  await expect(announcer).toHaveText("Drew the ace of clubs.");
  await player.keys("ArrowLeft");
  await expect(page.locator(":focus-visible")).toHaveAccessibleName(
    "Column 9, 8 of diamonds, over king of clubs, 7 of spades, 3 of diamonds",
  );
  await player.keys("ArrowUp", "ArrowUp");
  await expect(announcer).toHaveText("king of clubs, 2 of 4.");
  await player.keys("Escape", "Space", ...Array(5).fill("ArrowLeft"), "Space");
  await expect(announcer).toHaveText("8 of diamonds to column 4.");
  await player.expectPosition(`${ONE}&moves=d.t9-t4`);
  await player.keys("Control+Z", "?");
  await expect(player.dialog).toContainText("Go from pile to pile");
  await player.expectPosition(`${ONE}&moves=d`);
});

for (const key of ["Enter", "Space"]) {
  test(`${key}, held and then pressed on through Robie's last card, leaves the ending`, async ({
    player,
    page,
  }) => {
    await player.open(`game=robie&seed=7&moves=${"d.".repeat(50)}`);
    await player.menu("Close");
    await player.keys("ArrowRight");
    for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    await player.keys(key, key, "Tab");
    await expect(player.panel.getByRole("button", { name: "New deal" })).toBeFocused();
    await player.expectPosition(ROBIE_ENDED);
  });
}

test("keys work on Russian, Arabic and French layouts", async ({ player, page }) => {
  await player.open(ONE, { autoplay: false });
  const type = (key, code, ctrlKey = false) =>
    page.evaluate((init) => dispatchEvent(new KeyboardEvent("keydown", init)), { key, code, ctrlKey });
  await type("в", "KeyD");
  await type("ي", "KeyD");
  await type("я", "KeyZ", true);
  await type("ç", "Digit9");
  await type("'", "Digit4");
  await player.expectPosition(`${ONE}&moves=d.t9-t4`);
});

test("→ reaches the columns first, and Space puts a run back", async ({ player, page }) => {
  await player.open(linkAfter(95));
  await player.keys("Tab", "Tab", "ArrowRight", "ArrowRight");
  await expect(page.locator("[data-pile=t1]")).toBeFocused();
  await player.keys("ArrowUp", "ArrowUp");
  await expect(page.locator("#announcer")).toContainText("2 of 3, picked up");
  await player.keys("Space");
  await expect(page.locator("#announcer")).toHaveText("Put back.");
});

test("F in Robie plays the waste from the stock", async ({ player }) => {
  await player.open("game=robie&seed=7&moves=d");
  await player.keys("Tab", "Tab", "f");
  await expect(player.notice).toContainText("No foundation is ready for");
});

test("with single keys turned off, letters and numbers do nothing, and the other keys still play", async ({
  player,
  page,
}) => {
  await player.open(ONE, { autoplay: false });
  await player.menu("Keyboard");
  await page.getByLabel("Single-key shortcuts").uncheck();
  await player.keys("Escape", "d", "9", "4", "m", "?");
  await page.focus("[data-pile=s]");
  await player.keys("Space", "Enter", "Enter", "u", "Control+z");
  await player.expectPosition(`${ONE}&moves=d.d`);
  await expect(player.dialog).toHaveCount(0);
});

test("P pauses and resumes, once for each press", async ({ player, page }) => {
  await player.resume(3);
  for (const dialogs of [1, 0, 1, 0]) {
    await page.keyboard.down("p");
    await expect(player.dialog).toHaveCount(dialogs);
    await page.keyboard.down("p");
    await page.keyboard.up("p");
    expect(await player.dialog.count()).toBe(dialogs);
  }
});
