import { DEAL, linkAfter } from "../support/engine.js";
import { expect, PHONE, test } from "../support/player.js";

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
