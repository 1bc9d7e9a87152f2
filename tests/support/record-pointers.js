// Records what Chromium sends the table during some scripted gestures, for tests/unit/pointers.test.js to replay.
// After a change to the table's layout: npm run build && node tests/support/record-pointers.js

import { writeFileSync } from "node:fs";
import { inChromium, PHONE } from "../benchmarks/harness.js";
import { DEAL, dealEndingIn, linkAfter, ONE } from "./engine.js";

const DESKTOP = { viewport: { width: 1440, height: 900 } };
const ACES = dealEndingIn("maria", "AS", "AH", "AD", "AC");
const EVENTS = ["pointerdown", "pointermove", "pointerup", "pointercancel", "lostpointercapture", "click"];

const beside = ([x, y], right, down = 0) => [x + right, y + down];
const clicks = (count, gap) => async (hand) => {
  const spot = await hand.corner("t1");
  for (let click = 1; click <= count; click++) {
    await hand.press(spot, click);
    await hand.lift(click);
    await hand.wait(gap);
  }
};
const slip = (right) => async (hand) => {
  const spot = await hand.centre("t9");
  await hand.drag(spot, beside(spot, right, 1), 3);
};

const GESTURES = {
  "finger slip": [PHONE, DEAL, slip(9)],
  "mouse slip": [DESKTOP, DEAL, slip(5)],
  "triple click": [DESKTOP, ACES, clicks(3, 60)],
  "slow double click": [DESKTOP, ACES, clicks(2, 420)],
  "two clicks apart": [DESKTOP, ACES, clicks(2, 800)],
  "double tap": [PHONE, ACES, clicks(2, 100)],
  "drop beside an empty column": [
    PHONE,
    linkAfter(55),
    async (hand) => hand.drag(await hand.centre("t1"), beside(await hand.centre("t3"), -4)),
  ],
  "2 and ace dragged up": [
    PHONE,
    dealEndingIn("maria", "2H", "AH"),
    async (hand) => hand.drag(beside(await hand.corner("t1"), 0, -20), await hand.corner("f4")),
  ],
  "drag with a second finger": [
    PHONE,
    ONE,
    async (hand) => {
      await hand.press(await hand.centre("t9"));
      await hand.move([200, 400]);
      hand.others = [await hand.centre("s")];
      await hand.press([200, 400]);
      await hand.move(await hand.centre("t4"));
      await hand.lift();
    },
  ],
  "cancelled drag": [
    PHONE,
    ONE,
    async (hand) => {
      await hand.press(await hand.centre("t9"));
      await hand.move(await hand.centre("t4"));
      await hand.touch("touchCancel");
    },
  ],
};

/** A mouse or, on a touch screen, a finger. */
class ScriptedHand {
  /** Where other fingers rest. */
  others = [];

  constructor({ page, player, devtools }, hasTouch) {
    Object.assign(this, { page, player, devtools, hasTouch });
  }

  centre(pile) {
    return this.player.centre(pile);
  }

  /** The top of a pile's card, where the card beneath lies too. */
  async corner(pile) {
    const { x, y, width } = await this.player.box(pile);
    return [x + width / 2, y + 4];
  }

  wait(milliseconds) {
    return this.page.waitForTimeout(milliseconds);
  }

  touch(type, ...points) {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async press(point, clickCount = 1) {
    if (this.hasTouch) return this.touch("touchStart", point, ...this.others);
    await this.move(point);
    await this.page.mouse.down({ clickCount });
  }

  move(point) {
    return this.hasTouch ? this.touch("touchMove", point, ...this.others) : this.page.mouse.move(...point);
  }

  lift(clickCount = 1) {
    return this.hasTouch ? this.touch("touchEnd") : this.page.mouse.up({ clickCount });
  }

  async drag(from, to, steps = 8) {
    await this.press(from);
    for (let step = 1; step <= steps; step++)
      await this.move(from.map((start, axis) => start + ((to[axis] - start) * step) / steps));
    await this.lift();
  }
}

/** Runs in the page. Returns the table's size. */
function listen(types) {
  const table = document.querySelector("#piles");
  const { x, y, width, height } = table.getBoundingClientRect();
  const note = ({ timeStamp, type, clientX, clientY, pointerType, pointerId, isPrimary, button, detail }) => {
    const numbers = [timeStamp, clientX - x, clientY - y].map((number) => Math.round(number * 10) / 10);
    recorded.push([type, ...numbers, pointerType, pointerId, isPrimary, button, detail]);
  };
  window.recorded = [];
  for (const type of types) table.addEventListener(type, note);
  return { width, height };
}

const recordings = {};
await inChromium("dist", async (profile) => {
  for (const [name, [screen, link, perform]] of Object.entries(GESTURES)) {
    const tab = await profile({ ...screen, deviceScaleFactor: 1, reducedMotion: "reduce" });
    await tab.player.open(link, { autoplay: false });
    await tab.page.waitForLoadState("networkidle");
    const size = await tab.page.evaluate(listen, EVENTS);
    await perform(new ScriptedHand(tab, screen.hasTouch));
    await tab.page.waitForTimeout(400);
    recordings[name] = { link, size, events: await tab.page.evaluate(() => recorded) };
    await tab.close();
  }
});
writeFileSync(new URL("../unit/pointers.json", import.meta.url), JSON.stringify(recordings));
