import { mkdirSync, writeFileSync } from "node:fs";
import { serve } from "../../scripts/lib/static-server.js";
import { expect } from "../support/player.js";
import { test } from "./fixtures.js";

const SANDBOX = "allow-scripts allow-same-origin allow-forms allow-downloads";

/** Opens a page of another origin with the game in a frame, as docs/maintainers/hosting.md has it. */
async function embed(page, address, folder) {
  mkdirSync(folder, { recursive: true });
  const frame = `<iframe src="${address}" sandbox="${SANDBOX}" width="900" height="640"></iframe>`;
  writeFileSync(`${folder}/index.html`, `<!doctype html>${frame}`);
  const host = await serve({ folder });
  await page.goto(host.url).finally(host.close);
  const game = page.frameLocator("iframe");
  await expect(game.locator("body")).toHaveAttribute("data-status", "playing");
  return game;
}

test("a frame takes its game, language and theme from its address", async ({ player, baseURL }, {
  outputDir,
}) => {
  const game = await embed(player.page, `${baseURL}?lang=de&theme=dark#game=streets`, outputDir);
  await expect(game.locator("#game-name")).toHaveText("Streets");
  await expect(game.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(game.locator("#hint")).toHaveText("Tipp");
  const entries = () => player.page.evaluate(() => history.length);
  const [before, deal] = [await entries(), await game.locator("#deal-name").textContent()];
  await game.locator("#new").click();
  await game.getByRole("button", { name: "Geben", exact: true }).click();
  await expect(game.locator("#deal-name")).not.toHaveText(deal);
  expect(await entries()).toBe(before);
});

test("a frame that gets no storage plays, hints and says that it is not saving", async ({ player, baseURL }, {
  outputDir,
}) => {
  await player.page.addInitScript(() => {
    const deny = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: deny });
    IDBFactory.prototype.open = deny;
  });
  const game = await embed(player.page, `${baseURL}#game=maria&seed=2&theme=contrast`, outputDir);
  await game.locator("[data-pile=s]").press("d");
  await expect(game.locator("#stock-count")).toHaveText("67");
  await expect(game.getByText("Not saving")).toBeVisible();
  await game.locator("#hint").click();
  await expect(game.locator("body")).toHaveAttribute("data-hint");
});

test("an open tab takes a link's theme and language, until the player chooses", async ({ player, page }) => {
  const root = page.locator("html");
  await player.open("seed=2");
  await player.editAddress("seed=3&theme=dark");
  await expect(root).toHaveAttribute("data-theme", "dark");
  await player.editAddress("seed=4");
  await player.menu("Settings");
  await page.check("input[value=system]");
  await expect(root).toHaveAttribute("data-theme", "light");
  await page.goBack();
  await expect(page).toHaveURL(/\/#game=maria&seed=3$/);
  await expect(root).toHaveAttribute("data-theme", "light");
  await player.editAddress("seed=5&lang=de");
  await expect(page.locator("#hint")).toHaveText("Tipp");
  await expect(page).toHaveURL(/seed=5$/);
});
