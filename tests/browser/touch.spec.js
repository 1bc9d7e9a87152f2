import { DEAL, LINE, movesBeforeFinish, ONE, rules } from "../support/engine.js";
import { expect, PHONE } from "../support/player.js";
import { burst, centres, touch as touchEvent } from "./bursts.js";
import { test } from "./fixtures.js";

test.use(PHONE);

const fingers =
  (devtools) =>
  (...event) =>
    burst(devtools, [touchEvent(...event)]);

/**
 * Taps the piles of each move in turn. One thumb lands on the stock, or leaves it, while the other is still down.
 * The events carry their own times, four taps to the second, however fast or slow the machine is.
 */
async function tapWithTwoThumbs({ page, devtools }, moves) {
  const start = Date.now() / 1000;
  const waiting = [];
  const add = (type, thumbs, seconds) => {
    const touchPoints = thumbs.map(({ x, y, id }) => ({ x, y, id }));
    waiting.push([["Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + seconds }]]);
  };
  let [taps, at, last] = [0, await centres(page), undefined];
  for (const [index, pile] of moves.flatMap((piles) => [...piles.entries()])) {
    const overlaps = last && (pile === "s") !== (last.pile === "s");
    if (last && !overlaps) add("touchEnd", [last], taps / 4 + 0.06);
    if (index === 0 && pile !== "s") {
      await burst(devtools, waiting.splice(0));
      at = await centres(page);
    }
    const [x, y] = at[pile === "f" ? "f1" : pile];
    const thumb = { x, y, id: taps++ % 2, pile };
    add("touchStart", overlaps ? [last, thumb] : [thumb], taps / 4);
    if (overlaps) add("touchEnd", [last], taps / 4 + 0.06);
    last = thumb;
  }
  add("touchEnd", [last], taps / 4 + 0.06);
  await burst(devtools, waiting);
}

test("a whole deal is won with two thumbs at four taps a second, selecting and placing", async ({
  player,
  page,
  devtools,
}) => {
  await player.open(DEAL, { autoplay: false, tapToSelect: true });
  const moves = LINE.slice(0, movesBeforeFinish() + 1);
  await tapWithTwoThumbs(
    { page, devtools },
    moves.map((move) => (move === "d" ? ["s"] : move.split("-"))),
  );
  await player.expectStatus("won");
});

test("at that pace, every tap through the stock plays a card to its best place", async ({
  player,
  page,
  devtools,
}) => {
  const table = new rules.Table(ONE);
  const piles = [];
  while (table.view().stock > 1) {
    const playable = ({ id, destinations }) => destinations[0]?.some((to) => id === "w" || to[0] === "f");
    piles.push(table.view().piles.find(playable)?.id ?? "s");
    table.play(table.planTap(piles.at(-1), 1));
  }
  expect(piles.join()).toContain("w,w,s");
  await player.open(ONE, { autoplay: false });
  await tapWithTwoThumbs(
    { page, devtools },
    piles.map((pile) => [pile]),
  );
  await player.expectPosition(table.link());
});

test("a finger drags a card, whatever a second finger does, and the page stays still", async ({
  player,
  page,
  devtools,
}) => {
  await player.open(ONE, { autoplay: false });
  const touch = fingers(devtools);
  const [from, to, stock] = [await player.centre("t9"), await player.centre("t4"), await player.centre("s")];
  await touch("touchStart", from);
  await touch("touchMove", [200, 400]);
  await touch("touchStart", [200, 400], stock);
  await touch("touchMove", to, [20, 600]);
  await touch("touchEnd");
  await player.expectPosition(`${ONE}&moves=t9-t4`);
  expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);
});

test("a pen drags a card", async ({ player, devtools }) => {
  await player.open(ONE, { autoplay: false });
  for (const [type, pile] of [
    ["mousePressed", "t9"],
    ["mouseMoved", "t4"],
    ["mouseReleased", "t4"],
  ]) {
    const [x, y] = await player.centre(pile);
    await devtools.send("Input.dispatchMouseEvent", {
      type,
      x,
      y,
      button: "left",
      clickCount: 1,
      pointerType: "pen",
    });
  }
  await player.expectPosition(`${ONE}&moves=t9-t4`);
});

test("a drag that is cancelled, or turned on its side, moves nothing", async ({ player, page, devtools }) => {
  await player.open(ONE, { autoplay: false });
  const touch = fingers(devtools);
  const startDrag = async () => {
    await touch("touchStart", await player.centre("t9"));
    await touch("touchMove", await player.centre("t4"));
  };
  await startDrag();
  await touch("touchCancel");
  await startDrag();
  await page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(async () => (await player.box("s")).x).toBeGreaterThan(600);
  await touch("touchEnd");
  await player.expectPosition(ONE);
  await startDrag();
  await touch("touchEnd");
  await player.expectPosition(`${ONE}&moves=t9-t4`);
});

test("a tap on the buried waste spreads it, and another gathers it", async ({ player, page }) => {
  const link = `${ONE}&moves=${"d.".repeat(60)}`;
  await player.open(link);
  const gathered = await player.box("w");
  await page.touchscreen.tap(gathered.x - 60, gathered.y + 20);
  await expect.poll(() => player.box("w")).not.toEqual(gathered);
  await page.touchscreen.tap(200, 60);
  await expect.poll(() => player.box("w")).toEqual(gathered);
  await player.expectPosition(link);
});

test("holding the stock in Robie keeps drawing", async ({ player, page, devtools }) => {
  await player.open("game=robie&seed=7&redeals=1");
  const touch = fingers(devtools);
  await touch("touchStart", await player.centre("s"));
  await expect(page.locator("#stock-count")).toHaveText("0");
  await touch("touchEnd");
  await expect(page.locator("#redeals")).toHaveText("1");
});

test("the controls are at least 44 px, upright and on its side, and the stock follows the hand", async ({
  player,
  page,
}) => {
  await player.open("game=robie&seed=7", { leftHanded: true });
  for (const [width, height] of [
    [320, 568],
    [667, 320],
  ]) {
    await page.setViewportSize({ width, height });
    for (const control of await page.locator("#controls button:visible").all()) {
      const box = await control.boundingBox();
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
      await expect(control).toBeInViewport({ ratio: 0.99 });
    }
    await expect.poll(async () => (await player.box("s")).x).toBeLessThan(width / 4);
  }
});

test("tapping on past Robie's last card does not press the ending's buttons", async ({ player, page }) => {
  await player.open(`game=robie&seed=7&moves=${"d.".repeat(51)}`);
  // Endings load with the menus.
  await page.keyboard.press("m");
  await player.dialog.press("Escape");
  const caught = await page.evaluate(() => {
    dispatchEvent(new KeyboardEvent("keydown", { key: "d" }));
    return [...document.querySelectorAll("#panel button")].map((button) => {
      const { x, y } = button.getBoundingClientRect();
      return document.elementFromPoint(x + 20, y + 20) === button;
    });
  });
  expect(caught).toEqual([false, false, false, false]);
  await player.press("Restart", player.panel);
  await player.expectStatus("playing");
});

test("Undo works straight after a quick drag", async ({ player, page, devtools }) => {
  await player.open(ONE, { autoplay: false });
  const touch = fingers(devtools);
  const [from, to] = [await player.centre("t9"), await player.centre("t4")];
  const undo = await page.locator("#undo").boundingBox();
  // Chromium drops the tap only after a fling, which a busy machine is too slow to make: so check the cure too.
  await page.evaluate(() =>
    addEventListener("touchmove", (event) => (window.tamed = event.defaultPrevented)),
  );
  await touch("touchStart", from);
  await Promise.all(
    [1, 2, 3, 4].map((step) => touch("touchMove", [from[0] + ((to[0] - from[0]) * step) / 4, to[1]])),
  );
  await touch("touchEnd");
  await page.touchscreen.tap(undo.x + 20, undo.y + 20);
  await expect(page.locator("#redo")).toHaveAttribute("aria-disabled", "false");
  await player.expectPosition(ONE);
  expect(await page.evaluate(() => tamed)).toBe(true);
});

test("a drag outlives a stray finger at its start and a panel opening beneath it", async ({
  player,
  devtools,
}) => {
  await player.open(ONE, { autoplay: false });
  const touch = fingers(devtools);
  const [from, stray] = [await player.centre("t9"), [100, 450]];
  await touch("touchStart", from);
  await touch("touchStart", from, stray);
  await touch("touchMove", [250, 300], stray);
  await player.editAddress("game=nothing");
  await expect(player.panel).toBeVisible();
  await touch("touchMove", await player.centre("t4"), stray);
  await touch("touchEnd");
  await player.expectPosition(`${ONE}&moves=t9-t4`);
});
