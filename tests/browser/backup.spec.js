import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { DEAL, fixture, linkAfter } from "../support/engine.js";
import { expect } from "../support/player.js";
import { test } from "./fixtures.js";

const EXPORT = fixture("export-v1.json");

/** Returns what the dialog, which must be open, then says. */
async function importFile(player, contents, name = "games.json") {
  const file = contents.path ?? { name, mimeType: "application/json", buffer: Buffer.from(contents) };
  await player.dialog.locator("input[type=file]").setInputFiles(file);
  return player.dialog.getByRole("status").locator("p").textContent();
}

test("export, erase and import bring everything back, and a second tab brings back nothing", async ({
  player,
  page,
}) => {
  await player.resume(5, { theme: "dark" });
  const other = await player.newTab(DEAL);
  await page.keyboard.press("d");
  await other.expectPosition(`${linkAfter(5)}.d`);
  await player.menu("Export and import");
  const file = await player.download();
  await expect(player.dialog).toContainText("Exported 1 game and 1 result.");

  await player.press("Reset…");
  await player.press("Keep everything");
  await player.press("Reset…");
  await player.press("Erase everything");
  for (const tab of [player, other]) await expect(tab.page).not.toHaveURL(/seed=2$/);
  await other.page.close();
  await player.reload();
  expect(JSON.stringify(await player.stored())).not.toMatch(/seed=2"|dark/);
  await expect(page.locator("html")).not.toHaveAttribute("data-theme", "dark");

  await player.menu("Export and import");
  expect(await importFile(player, file)).toBe("Added 1 game and 1 result.");
  expect(await importFile(player, file)).toContain("Already here: 1 game and 1 result.");
  await page.keyboard.press("Escape");
  expect(await player.statistics()).toMatchObject({ Played: "1" });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await player.editAddress(DEAL);
  await player.expectPosition(`${linkAfter(5)}.d`);
});

test("an export carries the clock as it stands", async ({ player, page }) => {
  await page.clock.install();
  await player.resume(5);
  await page.clock.fastForward(100_000);
  await player.menu("Export and import");
  expect(JSON.parse(await player.download()).saves[0].seconds).toBeGreaterThanOrEqual(160);
});

test("resetting statistics leaves the games", async ({ player }) => {
  await player.resume(5);
  await player.click("s");
  await player.menu("Export and import");
  await player.press("Reset…");
  await player.press("Reset statistics");
  await expect(player.notice).toContainText("afresh");
  await player.reload();
  expect(await player.statistics()).toMatchObject({ Played: "0" });
  await player.expectPosition(`${linkAfter(5)}.d`);
});

test("a file is read as editors and mail save it", async ({ player }) => {
  await player.open("game=maria&seed=77");
  await player.menu("Export and import");
  const marked = `\ufeff${EXPORT.replaceAll("\n", "\r\n")}`;
  expect(await importFile(player, marked)).toBe("Added 4 games and 4 results.");
  for (const bytes of [Buffer.from(marked, "utf16le"), Buffer.from(marked, "utf16le").swap16()]) {
    expect(await importFile(player, bytes)).toContain("Already here: 4 games and 4 results.");
  }
});

test("a wrong, damaged or oversized file gets a plain sentence, and changes nothing", async ({
  player,
  page,
}, info) => {
  await player.open("game=maria&seed=77");
  await player.menu("Export and import");
  const { results } = await player.stored();
  const picture = readFileSync("public/icon-192.png");
  expect(await importFile(player, picture, "<img src=y>")).toContain(
    "<img src=y>. It is not an export of this game.",
  );
  await expect(page.locator("img")).toHaveCount(0);

  const path = info.outputPath("huge.json");
  writeFileSync(path, "");
  truncateSync(path, 257e6);
  expect(await importFile(player, { path })).toContain("over the limit of 256 MB");

  const damaged = EXPORT.replace('"d d d"', '"w-f"');
  expect(await importFile(player, damaged)).toContain("One record in it is damaged: game 3.");
  expect((await player.stored()).results).toEqual(results);
  await player.press("Import the rest");
  await expect(player.dialog).toContainText("Added 3 games and 4 results. Left out 1 damaged record.");
});
