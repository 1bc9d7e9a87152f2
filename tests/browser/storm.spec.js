import { DEAL, seededRandom } from "../support/engine.js";
import { expect } from "../support/player.js";
import { burst, click, drag, key, touch } from "./bursts.js";
import { test } from "./fixtures.js";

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
/** How many gestures are sent at a time, as fast as the page can take them. */
const BURST = 50;

test.use({ hasTouch: true, reducedMotion: "no-preference", viewport: { width: 360, height: 640 } });

test("a storm of 5,000 random inputs ends with no error and the page equal to a replay", async ({
  player,
  page,
  devtools,
}) => {
  test.slow();
  const random = seededRandom(5000);
  const pick = (items) => items[random(items.length)];
  let boxes;
  const findPiles = async () => {
    boxes = await page.$$eval("[data-pile]", (piles) =>
      piles.map((pile) => pile.getBoundingClientRect().toJSON()),
    );
  };
  const spot = () => {
    const { x, y, width, height } = pick(boxes);
    return [x + random(width), y + random(height) - (y > 100 ? random(40) : 0)];
  };
  const tap = () => click(spot());
  const carry = () => drag(spot(), spot());
  const cancel = () => [
    ...touch("touchStart", spot()),
    ...touch("touchMove", spot()),
    ...touch("touchCancel"),
  ];
  const press = () => key(pick(KEYS));
  const undo = () => key("u");
  const gesture = () =>
    pick([tap, tap, tap, carry, carry, cancel, press, press, press, press, press, undo])();
  const resize = ([width, height] = pick(SIZES)) => page.setViewportSize({ width, height });

  await player.open(DEAL);
  const seen = new Set();
  // Outside a step, Playwright looks through all the earlier calls at each new one.
  await test.step("the storm", async () => {
    for (let inputs = BURST; inputs <= 5000; inputs += BURST) {
      await findPiles();
      if (random(100) < BURST) await resize();
      await burst(devtools, Array.from({ length: BURST }, gesture));
      if (inputs % 250 === 0) {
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
