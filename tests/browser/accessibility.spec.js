import AxeBuilder from "@axe-core/playwright";
import { DEAL, LINE, linkAfter, viewOf } from "../support/engine.js";
import { expect, test } from "../support/player.js";

test("a whole deal is won by keyboard alone", async ({ player, page }) => {
  await player.open(DEAL, { autoplay: false });
  await player.playLine(LINE, async (move) => {
    for (const pile of move.split("-")) await page.keyboard.press(pile.at(-1));
  });
  await player.expectStatus("won");
  await expect(player.panel.getByRole("button", { name: "New deal" })).toBeFocused();
});

test("Tab, the arrows, Space and Enter play, and each move is announced", async ({ player, page }) => {
  await player.open("game=maria&seed=1", { autoplay: false });
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key);
  };
  const announcer = page.locator("#announcer");
  await keys("Tab", "Enter");
  await expect(announcer).toHaveText("Drew the ace of clubs.");
  await keys("ArrowLeft");
  await expect(page.locator(":focus-visible")).toHaveAccessibleName(
    "Column 9, 8 of diamonds, over king of clubs, 7 of spades, 3 of diamonds",
  );
  await keys("ArrowUp", "ArrowUp");
  await expect(announcer).toHaveText("king of clubs, 2 of 4.");
  await keys("Escape", "Space", ...Array(5).fill("ArrowLeft"), "Space");
  await expect(announcer).toHaveText("8 of diamonds to column 4.");
  await player.expectPosition("game=maria&seed=1&moves=d.t9-t4");
  await keys("Control+Z", "?");
  await expect(player.dialog).toContainText("Go from pile to pile");
  await player.expectPosition("game=maria&seed=1&moves=d");
});

test("a screen reader's bare click plays a pile", async ({ player, page }) => {
  await player.open(DEAL, { autoplay: false });
  await page.getByRole("button", { name: "Stock, 68 cards" }).evaluate((stock) => stock.click());
  await player.expectPosition(`${DEAL}&moves=d`);
});

test("hidden cards are not in the page", async ({ player, page }) => {
  await player.open("game=robie&seed=7&moves=d");
  const faces = viewOf("game=robie&seed=7&moves=d").piles.flatMap(({ cards }) =>
    cards.map(({ face }) => face),
  );
  const body = await page.innerHTML("body");
  expect(body.match(/\b[A2-9TJQK][CDHS]\b/g)).toEqual(faces);
  expect(new Set(body.match(/\w+ of (clubs|diamonds|hearts|spades)/g)).size).toBe(1);
});

test("the theme follows the system", async ({ player, page }) => {
  await player.open(DEAL);
  for (const [media, theme] of [
    [{ colorScheme: "dark" }, "dark"],
    [{ contrast: "more" }, "contrast"],
  ]) {
    await page.emulateMedia(media);
    await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
  }
});

for (const theme of ["light", "dark", "contrast"]) {
  test(`axe finds nothing on the table, a panel or a dialog in the ${theme} theme`, async ({
    player,
    page,
  }) => {
    test.slow();
    const check = async (name) => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect(
        violations.map(({ id, nodes }) => `${name}: ${id} at ${nodes.map(({ target }) => target)}`),
      ).toEqual([]);
    };
    await player.move(await player.resumeBeforeFinish({ theme }));
    await check("won");
    await player.editAddress(linkAfter(250));
    await player.click("w");
    await check("table");
    const menu = [
      "Rules",
      "Daily deal",
      "Share",
      "Unfinished games",
      "Open a link or seed",
      "Statistics",
      "Settings",
      "Keyboard",
      "Export and import",
    ];
    for (const name of menu) {
      await player.menu(name);
      await check(name);
      if (name === "Export and import") await player.press("Reset…").then(() => check("Reset"));
      await page.keyboard.press("Escape");
    }
    for (const id of ["new", "coach", "menu"]) {
      await page.click(`#${id}`);
      await check(id);
      await page.keyboard.press("Escape");
    }
    for (const [name, panel] of [
      [/Can I still/, /winnable/],
      [/Step through/, "replay"],
      [/Review this/, "review"],
    ]) {
      await player.coach(name);
      await expect(player.panel).toHaveAttribute("data-name", panel);
      await check(String(name));
      await page.keyboard.press("Escape");
    }
    await page.click("#hint");
    await expect(player.panel).toHaveAttribute("data-name", "hint");
    await check("hint");
  });
}

test("Enter held down on Robie's stock stops at the ending", async ({ player, page }) => {
  await player.open("game=robie&seed=7");
  await page.keyboard.press("Tab");
  for (let repeat = 0; repeat < 60; repeat++) await page.keyboard.down("Enter");
  await player.expectStatus("lost");
  expect(page.url()).toContain("seed=7");
});
