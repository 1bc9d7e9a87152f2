import { DEAL, seededRandom } from "../support/engine.js";
import { expect, test } from "../support/player.js";

const KEYS = [
  "d",
  "w",
  "f",
  "v",
  "1",
  "3",
  "5",
  "7",
  "9",
  "Enter",
  "Space",
  "Escape",
  "ArrowLeft",
  "ArrowRight",
  "ArrowUp",
  "y",
];
const SIZES = [
  [360, 640],
  [667, 320],
  [500, 500],
  [844, 390],
];

test.use({ hasTouch: true, reducedMotion: "no-preference", viewport: { width: 360, height: 640 } });

test("a storm of 5,000 random inputs ends with no error and the page equal to a replay", async ({
  player,
  page,
  context,
}) => {
  test.setTimeout(480_000);
  const random = seededRandom(5000);
  const pick = (items) => items[random(items.length)];
  const session = await context.newCDPSession(page);
  const touch = (type, ...points) => session.send("Input.dispatchTouchEvent", { type, touchPoints: points });
  const mouse = (type, point) =>
    session.send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount: 1 });
  let boxes;
  const findPiles = async () => {
    boxes = await page.$$eval("[data-pile]", (piles) =>
      piles.map((pile) => pile.getBoundingClientRect().toJSON()),
    );
  };
  const spot = () => {
    const { x, y, width, height } = pick(boxes);
    return { x: x + random(width), y: y + random(height) - (y > 100 ? random(40) : 0) };
  };
  // Each gesture is sent without waiting between its events, as fast as the page can take them.
  const tap = (at = spot()) => Promise.all([mouse("mousePressed", at), mouse("mouseReleased", at)]);
  const drag = (to = spot()) =>
    Promise.all([mouse("mousePressed", spot()), mouse("mouseMoved", to), mouse("mouseReleased", to)]);
  const cancel = () =>
    Promise.all([touch("touchStart", spot()), touch("touchMove", spot()), touch("touchCancel")]);
  const key = () => page.keyboard.press(pick(KEYS));
  const undo = () => page.keyboard.press("u");
  const resize = ([width, height] = pick(SIZES)) => page.setViewportSize({ width, height });

  await player.open(DEAL);
  const seen = new Set();
  // Outside a step, Playwright looks through all the earlier calls at each new one.
  await test.step("the storm", async () => {
    for (let input = 0; input < 5000; input++) {
      if (input % 25 === 0) await findPiles();
      await (random(100) === 0
        ? resize()
        : pick([tap, tap, tap, drag, drag, cancel, key, key, key, key, key, undo])());
      if (input % 250 === 249) {
        await page.keyboard.press("Escape");
        const link = await player.savedLink();
        await player.expectPosition(link);
        seen.add(link);
      }
    }
  });
  expect(seen.size).toBeGreaterThan(10);
  const link = await player.savedLink();
  await player.reload();
  await player.expectPosition(link);
});
