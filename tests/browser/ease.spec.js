import { overlap } from "../../web/board/geometry.ts";
import { DEAL, LINE, linkAfter, movesBeforeFinish, ONE, ROBIE_ENDED } from "../support/engine.js";
import { misfits, SMALL_SCREENS } from "../support/fit.js";
import { expect, PHONE } from "../support/player.js";
import { test } from "./fixtures.js";

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Two clicks whose own times are 150 ms apart, however slow the machine. `between` waits for the first to act. */
async function doublePress(page, locator, between) {
  const session = await page.context().newCDPSession(page);
  const at = await middleOf(locator);
  const start = Date.now() / 1000;
  for (const [clickCount, timestamp] of [
    [1, start],
    [2, start + 0.15],
  ]) {
    for (const type of ["mousePressed", "mouseReleased"])
      await session.send("Input.dispatchMouseEvent", { type, ...at, button: "left", clickCount, timestamp });
    if (clickCount === 1) await between();
  }
}

test.describe("a second press never falls through", () => {
  const countTablePresses = (page) =>
    page.evaluate(() => {
      window.presses = 0;
      document.querySelector("#piles").addEventListener("pointerdown", () => presses++);
    });

  test("from Menu to its backdrop, or from Restart to the cards", async ({ player, page }) => {
    await player.resume(5);
    await player.menu("Close");
    await countTablePresses(page);
    await doublePress(page, page.locator("#menu"), () => expect(player.dialog).toBeVisible());
    const restart = player.dialog.getByRole("button", { name: "Restart" });
    await doublePress(page, restart, () => player.expectPosition(DEAL));
    expect(await page.evaluate(() => presses)).toBe(0);
    await player.click("s");
    expect(await page.evaluate(() => presses)).toBe(1);
  });

  test("from an ending's New deal to the new cards", async ({ player, page }) => {
    await player.move(await player.resumeBeforeFinish());
    const deal = player.panel.getByRole("button", { name: "New deal" });
    await deal.click({ trial: true });
    await countTablePresses(page);
    await doublePress(page, deal, () => player.expectStatus("playing"));
    expect(await page.evaluate(() => presses)).toBe(0);
  });

  test("but counts on a button that is still there", async ({ player, page }) => {
    await player.resume(5);
    await player.menu("Close");
    await doublePress(page, page.locator("#undo"), () => {});
    await player.expectPosition(linkAfter(3));
  });
});

test("a notice leaves the counters in sight, and goes with the next press", async ({ player, page }) => {
  await player.open(ONE);
  await player.editAddress("game=nothing");
  await expect(player.panel).toBeVisible();
  await player.move("t1-t3");
  const [notice, counters] = [
    await player.notice.boundingBox(),
    await page.locator("#counters").boundingBox(),
  ];
  await expect(player.notice).toContainText("takes");
  expect(notice.y).toBeGreaterThanOrEqual(counters.y + counters.height);
  await page.click("#counters");
  await expect(player.notice).toBeEmpty();
});

test("the list of the stock stays open clear of the cards, and follows the game", async ({
  player,
  page,
}) => {
  await player.open(ONE, { autoplay: false, fourColours: true, theme: "dark" });
  await player.menu("In the stock");
  const list = page.getByRole("table", { name: "Still in the stock" });
  const aces = list.getByRole("row", { name: /^A/ }).getByRole("cell");
  await expect(list.getByRole("columnheader").first()).toHaveAccessibleName("clubs");
  await expect(aces.first()).toHaveText("2");
  await player.keys("d");
  await expect(aces.first()).toHaveText("1");
  expect(await player.violations()).toEqual([]);
  for (const [width, height] of [...SMALL_SCREENS, [844, 390]]) {
    await page.setViewportSize({ width, height });
    await expect(list).toBeInViewport({ ratio: 0.99 });
    expect(overlap(await list.boundingBox(), await page.locator("#table").boundingBox())).toBe(0);
  }
  await player.keys("s");
  await expect(list).toHaveCount(0);
});

test("a buried card says where its twin is", async ({ player, page }) => {
  await player.open(DEAL);
  const { x, y } = await player.box("t4");
  await page.mouse.click(x + 20, y - 60);
  await expect(player.notice).toHaveText(
    "The 2 of hearts is covered. Its twin is in column 8. It could go on one lit card.",
  );
});

test("the clock stops when paused, under a dialog and when idle, and can be hidden", async ({
  player,
  page,
}) => {
  const time = page.locator("#time");
  await page.clock.install();
  await player.open(ONE);
  await player.click("s");
  await player.menu("Pause");
  await page.clock.fastForward("03:00");
  await player.press("Resume");
  await page.clock.fastForward("50:00");
  await expect(time).toHaveText(/^5:\d\d$/);
  await page.click("#counters");
  await page.clock.fastForward("02:00");
  await player.menu("Settings");
  await page.clock.fastForward("03:00");
  await expect(time).toHaveText(/^7:\d\d$/);
  await page.getByLabel("Show the clock").uncheck();
  await expect(time).toBeHidden();
});

test("a chosen felt and back reach the preview and the table, and are kept", async ({ player, page }) => {
  const look = () =>
    page.evaluate(() => [
      getComputedStyle(document.querySelector("main")).backgroundColor,
      document.querySelector("#cards").toDataURL(),
      document.querySelector(".preview canvas").toDataURL(),
    ]);
  await player.open("game=robie&seed=7");
  await player.menu("Settings");
  const before = await look();
  for (const name of ["Blue", "Lattice"]) await page.getByLabel(name).check();
  for (const [index, part] of (await look()).entries()) expect(part).not.toBe(before[index]);
  await player.reload();
  await expect(page.locator("html")).toHaveAttribute("data-back", "lattice");
});

test("nothing is cream before the theme is known", async ({ page }) => {
  await page.route("**/*.js", (route) => route.abort());
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await page.goto("./");
    const colour = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    expect(Math.max(...colour.match(/\d+/g))).toBeLessThan(colorScheme === "dark" ? 40 : 110);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the menu has no Keyboard", async ({ player, page }) => {
    await player.open(ONE);
    await page.tap("#menu");
    await expect(player.dialog.getByRole("button", { name: "Settings" })).toBeVisible();
    await expect(player.dialog.getByRole("button", { name: "Keyboard" })).toBeHidden();
  });

  test("Rules goes back to New deal, whose footer hides nothing", async ({ player, page }) => {
    await player.open("game=robie&seed=7");
    await page.click("#new");
    const five = page.locator("input[value='5']");
    await five.check();
    for (const leave of [() => player.press("Back"), () => page.keyboard.press("Escape")]) {
      await player.press("Rules");
      await expect(player.dialog).toContainText("all 52 cards");
      await leave();
      await expect(five).toBeChecked();
    }
    for (const [width, height] of [
      [320, 568],
      [667, 375],
    ]) {
      await page.setViewportSize({ width, height });
      const [body, footer] = [
        await page.locator(".body").boundingBox(),
        await page.locator(".footer").boundingBox(),
      ];
      expect(body.y + body.height).toBeLessThanOrEqual(footer.y + 0.5);
      await expect(five).toBeInViewport({ ratio: 1 });
      await expect(page.locator(".footer")).toBeInViewport({ ratio: 1 });
    }
    await player.press("Deal");
    await expect(page.locator("#redeals")).toHaveText("5");
  });

  test("Daily's button is in sight on a short screen", async ({ player, page }) => {
    await page.setViewportSize({ width: 844, height: 390 });
    await player.open(ONE);
    await player.underNew("Daily deal");
    await expect(page.getByRole("button", { name: "Play today's deal" })).toBeInViewport({ ratio: 1 });
  });

  test("under a panel, a notice lies on bare felt, or else over the panel's words", async ({
    player,
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await player.open("game=maria&seed=1414939");
    await page.keyboard.press("h");
    await player.hinted();
    await player.keys("1", "3");
    await expect(player.notice).toContainText("takes");
    const [notice, column, stock] = [
      await player.notice.boundingBox(),
      await player.box("t1"),
      await player.box("s"),
    ];
    expect(notice.y).toBeGreaterThan(column.bottom);
    expect(notice.y + notice.height).toBeLessThan(stock.top);

    await player.editAddress("puzzle=240");
    await expect(player.panel).toContainText("last 62 cards");
    await page.touchscreen.tap(100, (await player.box("w")).y + 20);
    await expect(player.notice).toContainText("The waste");
    const [over, panel, actions] = await Promise.all(
      [player.notice, player.panel, player.panel.locator(".actions")].map((part) => part.boundingBox()),
    );
    expect(over.y).toBeGreaterThanOrEqual(panel.y);
    expect(over.y + over.height).toBeLessThanOrEqual(actions.y);
  });

  test("on the smallest, an ending's buttons share a row, and a review keeps its table and explains points", async ({
    player,
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await player.open(ROBIE_ENDED);
    const top = async (name) => (await player.panel.getByRole("button", { name }).boundingBox()).y;
    await expect(player.panel).toContainText("redeals");
    expect(await top("Restart")).toBe(await top("New deal"));

    await player.editAddress(linkAfter(4));
    await player.expectPosition(linkAfter(4));
    await player.coach(/Review this/);
    await expect(player.panel).toContainText("Accuracy");
    const stock = await player.box("s");
    await player.press("Where did I lose it? (peeks)");
    await expect(player.panel).toContainText("With a peek");
    expect(await player.box("s")).toEqual(stock);
    await player.press("Chance and points");
    await expect(player.dialog).toContainText("A point is one chance in a hundred.");
  });

  for (const language of ["en", "de"])
    test(`no word is broken or cut off on a small screen, in ${language}`, async ({ player, page }) => {
      const check = async (name) => {
        for (const [width, height] of SMALL_SCREENS) {
          await page.setViewportSize({ width, height });
          expect(await page.evaluate(misfits), `${name} at ${width}`).toEqual([]);
        }
      };
      await player.open(`puzzle=1&lang=${language}`);
      await expect(player.panel).toHaveAttribute("data-name", "puzzle");
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await check("puzzle");
      for (const [key, command, part] of [
        ["n", "daily", ".days"],
        ["n", "picker", ".picker"],
        ["m", "settings", ".look"],
      ]) {
        await page.keyboard.press(key);
        await player.dialog.waitFor();
        await check(key);
        await page.locator(`[data-command=${command}]`).press("Enter");
        await page.locator(part).waitFor();
        await check(command);
        while (await player.dialog.count()) await page.keyboard.press("Escape");
      }
    });

  test("no notice covers an ending, and a win's panel leaves the celebration its room", async ({
    player,
    page,
  }) => {
    await player.open(ROBIE_ENDED);
    await expect(player.panel).toContainText("redeals");
    await player.touch("s");
    await expect(player.notice).toHaveText("The stock is empty.");
    await expect(player.notice).toHaveCSS("clip-path", "inset(50%)");

    await page.emulateMedia({ reducedMotion: "no-preference" });
    await player.editAddress(linkAfter(movesBeforeFinish()));
    await player.expectStatus("playing");
    await player.move(LINE[movesBeforeFinish()]);
    await player.expectStatus("won");
    /** Whether any card is painted just above the panel, and whether any is under it. */
    const painted = () =>
      page.evaluate(() => {
        const [canvas, panel] = ["#cards", "#panel"].map((id) => document.querySelector(id));
        const top = (panel.offsetTop * canvas.height) / canvas.offsetHeight;
        const has = (from, rows) =>
          canvas.getContext("2d").getImageData(0, from, canvas.width, rows).data.some(Boolean);
        return [has(top - 40, 40), has(top, canvas.height - top)];
      });
    await expect.poll(painted).toEqual([true, false]);
  });

  test("magnified on its side, the title and the counters keep apart", async ({ player, page }) => {
    await player.open("game=robie&seed=123456789&redeals=3&moves=d&lang=de");
    for (const [width, height] of [
      [422, 195],
      [320, 256],
      [284, 160],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(page.locator("h1")).toHaveCSS("overflow-x", "hidden");
      const [title, counters] = [
        await page.locator("h1").boundingBox(),
        await page.locator("#counters").boundingBox(),
      ];
      expect([overlap(title, counters), title.width > 40, await page.evaluate(misfits)]).toEqual([
        0,
        true,
        [],
      ]);
    }
  });

  test("the page says once how to read a squeezed column", async ({ player, page }) => {
    await page.setViewportSize({ width: 568, height: 260 });
    await player.resume(120, { largePrint: true });
    await expect(player.notice).toContainText("Hold a squeezed column");
    await player.move(LINE[120]);
    await page.click("#undo");
    await player.expectPosition(linkAfter(120));
    await expect(player.notice).toBeEmpty();
  });

  for (const [name, width, height, font] of [
    ["at 200% zoom", 180, 320, 16],
    ["at 200% zoom on its side", 422, 195, 16],
    ["with a 32 px font", 390, 844, 32],
  ]) {
    test(`${name} and in large print, every control is in reach and axe finds nothing`, async ({
      player,
      page,
    }) => {
      const check = async (name) => expect(await player.violations(), name).toEqual([]);
      const session = await page.context().newCDPSession(page);
      await session.send("Page.setFontSizes", { fontSizes: { standard: font } });
      await page.setViewportSize({ width, height });
      await player.open(ROBIE_ENDED, { largePrint: true });
      await expect(page.locator("body")).toHaveCSS("font-size", `${(font * 15) / 16}px`);
      await expect(player.panel).toContainText("redeals");
      for (const control of await page.locator("button:visible, #counters dd:visible").all())
        await expect(control).toBeInViewport({ ratio: 0.95 });
      await check();
      await player.editAddress(linkAfter(95));
      for (const open of [
        () => page.click("#new"),
        () => page.click("#menu"),
        () => player.menu("Settings"),
      ]) {
        await open();
        await expect(player.dialog.getByRole("button", { name: "Close" })).toBeInViewport({ ratio: 1 });
        expect(await page.locator(".body").evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
        await check();
        await page.keyboard.press("Escape");
      }
    });
  }
});

test("refusals leave no listeners behind", async ({ player, page, context }) => {
  await player.open(ONE);
  const devtools = await context.newCDPSession(page);
  const refuse = async (times) => {
    for (let time = 0; time < times; time++) await player.keys("1", "3");
    await expect(player.notice).toContainText("takes");
    const { result } = await devtools.send("Runtime.evaluate", { expression: "window" });
    const { listeners } = await devtools.send("DOMDebugger.getEventListeners", { objectId: result.objectId });
    return listeners.filter(({ type }) => type === "pointerdown").length;
  };
  const before = await refuse(1);
  // The parts that load later may add one or two of their own.
  expect(await refuse(10)).toBeLessThan(before + 5);
});
