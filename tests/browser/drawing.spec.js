import { DEAL, linkAfter } from "../support/engine.js";
import { expect, PHONE } from "../support/player.js";
import { test } from "./fixtures.js";

/** The canvas between the top of one pile's card and the foot of another's. None of these holds a font's text. */
async function picture(player, first, last) {
  const [from, to] = [await player.box(first), await player.box(last)];
  const png = await player.page.evaluate(
    ([{ left, top }, { right, bottom }]) => {
      const table = document.querySelector("#cards");
      const { x, y } = table.getBoundingClientRect();
      const part = Object.assign(document.createElement("canvas"), {
        width: right - left,
        height: bottom - top,
      });
      part.getContext("2d").drawImage(table, Math.round(x - left), Math.round(y - top));
      return part.toDataURL().split(",")[1];
    },
    [from, to],
  );
  return Buffer.from(png, "base64");
}

const DESKTOP = { viewport: { width: 1440, height: 900 } };

for (const [name, screen, link, settings, first, last] of [
  ["phone", PHONE, linkAfter(120), {}, "f1", "t4"],
  [
    "large-print",
    PHONE,
    `${DEAL}&moves=d`,
    { largePrint: true, fourColours: true, theme: "dark" },
    "f1",
    "t9",
  ],
  ["desktop", DESKTOP, linkAfter(95), {}, "t3", "t4"],
  ["robie", PHONE, `game=robie&seed=7&moves=${"d.".repeat(30)}`, {}, "f1", "w"],
]) {
  test.describe(() => {
    test.use(screen);
    test(`the cards are drawn as in ${name}.png`, async ({ player, page }) => {
      await player.open(link, settings);
      // The court figures come later.
      await page.waitForLoadState("networkidle");
      await expect(async () => {
        expect(await picture(player, first, last)).toMatchSnapshot(`${name}.png`, { maxDiffPixels: 12 });
      }).toPass({ timeout: 15_000 });
    });
  });
}

test.describe(() => {
  test.use({ ...PHONE, deviceScaleFactor: 1.5, reducedMotion: "no-preference" });
  test("a card that is dragged about and glides back leaves no trace", async ({ player, page }) => {
    const changedSinceRest = () =>
      page.evaluate(() => {
        const table = document.querySelector("#cards");
        const pen = new OffscreenCanvas(table.width, table.height).getContext("2d");
        pen.fillStyle = "grey";
        pen.fillRect(0, 0, table.width, table.height);
        pen.drawImage(table, 0, 0);
        const { data } = pen.getImageData(0, 0, table.width, table.height);
        window.atRest ??= data;
        // An edge that crosses the painted part's border may be smoothed a little differently.
        return data.filter((value, at) => Math.abs(value - atRest[at]) > 24).length;
      });
    await player.open(linkAfter(118));
    const home = await player.centre("t8");
    await page.waitForLoadState("networkidle");
    await changedSinceRest();
    await page.mouse.move(...home);
    await page.mouse.down();
    for (const pile of ["f1", "s", "t1", "f8", "w"])
      await page.mouse.move(...(await player.centre(pile)), { steps: 4 });
    await page.mouse.move(100, 500);
    await expect.poll(changedSinceRest).toBeGreaterThan(1000);
    await page.keyboard.press("Escape");
    await expect.poll(changedSinceRest).toBe(0);
  });
});
