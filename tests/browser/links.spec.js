import { DEAL, linkAfter, vectors } from "../support/engine.js";
import { expect, Player } from "../support/player.js";
import { test } from "./fixtures.js";

test("a shared position opens in a clean profile to the same cards", async ({
  player,
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.resume(40);
  await player.menu("Share");
  await player.press(/Share the position/);
  await expect(player.dialog).toContainText("Copied");
  const friend = new Player(await browser.newPage());
  await friend.page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await friend.expectPosition(linkAfter(40));
  expect(new URL(friend.page.url()).hash).toBe(`#${DEAL}`);
  await friend.reload();
  await friend.expectPosition(linkAfter(40));
  await friend.page.close();
});

test("the share sheet is used where there is one", async ({ player, page }) => {
  await page.addInitScript(() =>
    Object.assign(navigator, { share: async (data) => Object.assign(window, { shared: data }) }),
  );
  await player.open(DEAL);
  await player.menu("Share");
  await player.press(/Share the deal/);
  expect(await page.evaluate(() => window.shared)).toEqual({ url: page.url() });
});

test("a link after ? opens, and a tracking parameter alone is no error", async ({ player, page }) => {
  await page.goto("./?game=streets&seed=5");
  await player.expectPosition("game=streets&seed=5");
  expect(page.url()).toMatch(/\/#game=streets&seed=5$/);
  await page.goto("./?utm_source=chat");
  await player.expectPosition("game=streets&seed=5");
  await expect(player.panel).toBeHidden();
});

test("a link with only a game starts it, then resumes it", async ({ player, page }) => {
  await player.open("game=robie&redeals=3");
  const address = page.url();
  expect(address).toMatch(/#game=robie&seed=\d+&redeals=3$/);
  await player.click("s");
  await player.editAddress(DEAL);
  await player.expectPosition(DEAL);
  await player.editAddress("game=robie");
  await expect(page).toHaveURL(address);
  await expect(page.locator("#moves")).toHaveText("1");
});

test("every pasted link of the vectors opens, or is refused and leaves the game alone", async ({
  player,
  page,
}) => {
  await player.open(DEAL, { autoplay: false });
  let onTable = DEAL;
  for (const { link, same_as: sameAs } of vectors("links")) {
    await player.menu("Open a link or enter cards");
    await page.getByLabel("Link or deal number", { exact: true }).fill(link);
    await page.keyboard.press("Enter");
    if (!sameAs) {
      await expect(player.dialog.getByRole("alert")).not.toBeEmpty();
      await page.keyboard.press("Escape");
    }
    onTable = sameAs ?? onTable;
    await player.expectPosition(onTable);
  }
});

test("a link that is cut short offers its good part", async ({ player, page }) => {
  await player.resume(10);
  await player.editAddress("game=maria&seed=9&moves=d.d.t2-");
  await expect(player.panel).toContainText("Move 3 (“t2-”) cannot be played. It is cut short.");
  await player.expectPosition(linkAfter(10));
  expect(new URL(page.url()).hash).toBe(`#${DEAL}`);
  await player.press("Open the good part");
  await player.expectPosition("game=maria&seed=9&moves=d.d");
});

test("markup in a link is shown as text, and a link over the limit is refused", async ({ player, page }) => {
  await player.open("game=<img src=x onerror=alert(1)>&seed=1");
  await expect(player.panel).toContainText("<img src=x onerror=alert(1)>");
  await expect(page.locator("img")).toHaveCount(0);
  await player.editAddress(`${DEAL}&moves=${"d.".repeat(300_000)}`);
  await expect(player.panel).toContainText("the limit is 512 KiB");
});

test("a position link never overwrites the player's own attempt", async ({ player }) => {
  await player.resume(10);
  await player.editAddress(linkAfter(60));
  await player.expectPosition(linkAfter(60));
  await player.click("s");
  await player.editAddress("game=robie&seed=1");
  await player.editAddress(DEAL);
  await player.expectPosition(linkAfter(10));
});

test("a pasted layout opens, names its fault, or asks which game it is", async ({ player, page }) => {
  const layouts = vectors("layouts");
  const paste = async ({ text }) => {
    await page.getByLabel("Link or deal number", { exact: true }).fill(text);
    await player.press("Open");
  };
  await player.open(DEAL, { autoplay: false });
  await player.menu("Open a link or enter cards");
  await paste(layouts[6]);
  await expect(player.dialog.getByRole("alert")).toContainText(
    "8 of diamonds appears 3 times, on lines 1, 2",
  );
  await paste(layouts[1]);
  await player.press("Forty Thieves");
  await player.expectPosition(layouts[1].same_as);
});

test("a deal's name opens in the page's language, and a layout wins over its title", async ({
  player,
  page,
}) => {
  const paste = async (text) => {
    await page.locator("#menu").click();
    await page.getByRole("button", { name: /Link oder/ }).click();
    await player.dialog.getByRole("textbox").fill(text);
    await page.keyboard.press("Control+Enter");
  };
  await player.open(`${DEAL}&lang=de`, { autoplay: false });
  await paste("Vierzig Räuber Nr. 24");
  await player.expectPosition("game=forty-thieves&seed=24");
  const { text, same_as: sameAs } = vectors("layouts")[4];
  await paste(`From https://other.example/play?seed=777\n${text}`);
  await player.expectPosition(sameAs);
});

test("without its reader, the page opens a plain address and no other", async ({ player, page }) => {
  await page.route("**/reader*.wasm", (route) => route.abort());
  await player.open(DEAL);
  await player.expectPosition(DEAL);
  await page.goto("./?game=Streets&seed=5");
  await expect(page.locator("#loading")).toContainText("could not");
});
