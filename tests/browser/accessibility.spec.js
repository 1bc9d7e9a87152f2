import { DEAL, linkAfter, viewOf } from "../support/engine.js";
import { expect } from "../support/player.js";
import { test } from "./fixtures.js";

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
  // The rules' wasm travels in the page as text, which spells a card or two by chance.
  await page.locator("#rules").evaluate((rules) => rules.remove());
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
    const check = async (name) => expect(await player.violations(), name).toEqual([]);
    await player.move(await player.resumeBeforeFinish({ theme }));
    // The figures arrive later, and move the buttons.
    await expect(player.panel).toContainText("Your first win");
    await check("won");
    await player.editAddress(linkAfter(250));
    await player.click("w");
    await check("table");
    const menu = [
      "Rules",
      "Share",
      "Unfinished games",
      "Open a link or enter cards",
      "Statistics",
      "Settings",
      "Keyboard",
      "Export and import",
    ];
    for (const name of menu) {
      await player.menu(name);
      await player.dialog.getByRole("heading", { name: "Menu" }).waitFor({ state: "detached" });
      await check(name);
      if (name === "Export and import") await player.press("Reset…").then(() => check("Reset"));
      await page.keyboard.press("Escape");
    }
    await player.underNew("Daily deal");
    await player.dialog.locator(".calendar").waitFor();
    await check("Daily deal");
    await page.keyboard.press("Escape");
    for (const id of ["new", "coach", "menu", "picker"]) {
      await page.click(`#${id}`);
      await player.dialog.waitFor();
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
