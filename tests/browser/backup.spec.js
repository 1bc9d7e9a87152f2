import { readFileSync } from "node:fs";
import { DEAL, fixture, linkAfter } from "../support/engine.js";
import { expect, test } from "../support/player.js";

async function importFile(player, buffer, name = "games.json") {
  await player.menu("Export and import");
  await player.dialog
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "application/json", buffer });
  const outcome = player.dialog.getByRole("status");
  await expect(outcome).not.toBeEmpty();
  const text = await outcome.textContent();
  await expect(player.page.locator("img")).toHaveCount(0);
  await player.page.keyboard.press("Escape");
  return text;
}

test("export, reset and import bring everything back", async ({ player, page }) => {
  await player.resume(5, { theme: "dark" });
  await page.keyboard.press("d");
  await player.menu("Export and import");
  const [download] = await Promise.all([page.waitForEvent("download"), player.press("Export")]);
  const file = readFileSync(await download.path());

  await player.press("Reset…");
  await player.press("Keep everything");
  await player.press("Reset…");
  await player.press("Erase everything");
  expect(await player.statistics()).toMatchObject({ Played: "0" });
  expect(
    Object.keys(await player.stored()).filter((key) => key.startsWith("maria-robie:") && key.endsWith(DEAL)),
  ).toEqual([]);

  for (let time = 0; time < 2; time++)
    expect(await importFile(player, file)).toContain("1 result and 1 saved game");
  expect(await player.statistics()).toMatchObject({ Played: "1" });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await player.editAddress(DEAL);
  await player.expectPosition(`${linkAfter(5)}.d`);
});

test("markup in a file is shown as text, and a bad or oversized file changes nothing", async ({ player }) => {
  await player.open("game=maria&seed=77");
  const before = await player.stored();
  const backup = JSON.parse(fixture("export-v1.json"));
  backup.results.at(-1).deal = "game=<img src=x>&seed=1";
  expect(await importFile(player, Buffer.from(JSON.stringify(backup)), "<img src=y>")).toMatch(
    /<img src=y>.*<img src=x>/,
  );
  expect(await importFile(player, Buffer.alloc(33 * 2 ** 20))).toContain("limit of 32 MiB");
  expect(await player.stored()).toEqual(before);
});
