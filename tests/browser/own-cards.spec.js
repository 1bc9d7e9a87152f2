import { DEAL, engine, vectors } from "../support/engine.js";
import { expect, PHONE, Player } from "../support/player.js";
import { test } from "./fixtures.js";

/** Forty Thieves, half played, with no stock. */
const HALF_PLAYED = vectors("midgame")[3];
const START = engine.readLayout(HALF_PLAYED.text).link;

test.use(PHONE);

const tapCards = async (page, cards) => {
  for (const face of cards.split(" ")) await page.locator(`.pad [data-face="${face}"]`).tap({ force: true });
};

async function openEditor(player, way = /Enter cards by tapping/) {
  await player.menu("Open a link or enter cards");
  await player.press(way);
  await player.page.locator(".pad").waitFor();
}

test("a half-played table is entered by taps, hinted, drawn from and shared", async ({
  player,
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open(DEAL, { autoplay: false });
  await openEditor(player);
  await player.panel.getByLabel("Game").selectOption("forty-thieves");
  const columns = HALF_PLAYED.tableau.map((cards, index) => [`t${index + 1}`, cards]);
  for (const [pile, cards] of [...columns, ["w", HALF_PLAYED.waste], ["f8", "2C 2C 2H AH"]]) {
    await player.touch(pile);
    await tapCards(page, cards);
  }
  await player.press("Play");
  await expect(page.locator("body")).toHaveAttribute("data-activity", "play");
  await player.expectPosition(START);

  await page.tap("#hint");
  expect(await player.hinted()).toBeTruthy();
  await player.touch("s");
  await expect(player.panel).toContainText("Which card came?");
  await page.getByRole("button", { name: "7 of spades, 2 left" }).tap();
  await player.expectPosition(`${START}&moves=7S`);
  await player.coach(/Can I still win/);
  await expect(player.panel).toContainText("The order of the stock is unknown");

  await player.reload();
  await player.menu("Share");
  await player.press(/Share the position/);
  await expect(player.dialog).toContainText("Copied");
  const friend = new Player(await browser.newPage());
  await friend.page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await friend.expectPosition(`${START}&moves=7S`);
  await friend.page.close();
});

test("a slip is shown and mended, and the draft outlasts a reload and its closing", async ({
  player,
  page,
}) => {
  await player.open(START);
  await openEditor(player, /Edit the cards on the table/);
  await tapCards(page, "QH");
  await expect(player.panel).toContainText(
    "Every queen of hearts is on the table already: the waste, column 8",
  );
  await tapCards(page, "7S");
  await player.press("Play");
  await expect(player.panel).toContainText("the 7 of spades cannot lie on the 4 of spades there");
  expect(await player.violations()).toEqual([]);
  await player.press("Undo", player.panel);
  await page.locator('.entered [data-face="QS"]').tap();
  await player.press("Take the card out");
  await player.keys("7", "s");
  const mended = engine.readLayout(HALF_PLAYED.text.replace("TS QS 2D", "TS 7S 2D")).link;
  await expect.poll(() => page.evaluate(() => history.state.activities[0].activity.link)).toBe(mended);
  await player.reload();
  await player.press("Close", player.panel);
  await player.expectPosition(START);
  await openEditor(player);
  await player.expectPosition(mended);
});

test("the box says what it will open, takes lines, marks a fault and keeps its text", async ({
  player,
  page,
}) => {
  const box = page.getByLabel("Link or deal number", { exact: true });
  await player.open(DEAL);
  await player.menu("Open a link or enter cards");
  await box.fill("Robie 7, 5 redeals");
  await expect(player.dialog.getByRole("status")).toHaveText(/Opens Robie.*7 · 5 redeals/);
  await box.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await box.fill("Game: Robie");
  await page.keyboard.type("\nWaste: 5S 1X\n");
  await player.press("Open");
  await expect(player.dialog.locator("mark")).toHaveText("1X");
  await player.keys("Escape");
  await player.menu("Open a link or enter cards");
  await expect(box).toHaveValue("Game: Robie\nWaste: 5S 1X\n");
});
