// Each game's own page.

import { cardsOf, DEAL, rules } from "../support/engine.js";
import { expect } from "../support/player.js";
import { test } from "./fixtures.js";

test("each page opens its game, and all share one store", async ({ player, page }) => {
  const deals = [];
  for (const { id, name } of rules.games()) {
    await page.goto(`./${id}/`);
    await player.ready();
    await expect(page.locator("h1")).toContainText(`${name} solitaire`);
    deals.push(new URL(page.url()).hash.slice(1));
    expect(await player.cards()).toEqual(cardsOf(deals.at(-1)));
    await page.keyboard.press("d");
    await player.stored();
  }
  await page.goto("./robie/index.html");
  await player.expectPosition(`${deals[1]}&moves=d`);
  await player.menu("Unfinished games");
  await expect(player.dialog.locator(".entry")).toHaveCount(deals.length);
});

test("a link outranks the page's game, and is shared from the site's own address", async ({
  player,
  page,
  baseURL,
}) => {
  await page.goto(`./streets/?lang=fr#${DEAL}`);
  await player.expectPosition(DEAL);
  await expect(page.locator("#hint")).toHaveText("Indice");
  await page.click("#share");
  await player.dialog.locator(".list button").first().press("Enter");
  await expect(player.dialog.locator("textarea")).toHaveValue(`${baseURL}#${DEAL}`);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the site leads to each page, which has its own title, description, preview and rules", async ({
    page,
  }) => {
    const descriptions = new Set();
    await page.goto("./");
    for (const { id, name, cards } of rules.games()) {
      await page.getByRole("link", { name: `${name} solitaire` }).click();
      await expect(page).toHaveTitle(`${name} solitaire`);
      await expect(page.getByText(`Put all ${cards} cards`)).toBeVisible();
      descriptions.add(await page.getAttribute("meta[name=description]", "content"));
      const preview = await page.getAttribute("meta[property='og:image']", "content");
      expect(preview).toContain(id);
      expect((await page.request.get(preview)).headers()["content-type"]).toBe("image/jpeg");
    }
    expect(descriptions.size).toBe(rules.games().length);
  });
});
