// How fast the table loads, drags and rests.

import { randomBytes } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import { measureFirstVisit } from "../../scripts/lib/budget.js";
import { linkAfter } from "../support/engine.js";
import { inChromium, ms, PHONE, percentile, print, sum } from "./harness.js";

const SINGLE = "single-request.html";

export async function benchmarkPage() {
  const bytes = sum((await measureFirstVisit("dist")).map((file) => file.bytes));
  print("gzipped bytes until the deal is playable", bytes);
  writeFileSync(`dist/${SINGLE}`, singleRequest(bytes));
  await inChromium("dist", coldLoad).finally(() => rmSync(`dist/${SINGLE}`));
  await inChromium("dist", async (profile) => {
    await dragAndRest(profile);
    await memory(profile);
  });
}

/** The page takes turns with a single request for as many bytes, which is the least that the line allows. */
async function coldLoad(profile) {
  const [page, single] = [[], []];
  for (let run = 0; run < 9; run++) {
    page.push(await timeToStatus(profile, "./"));
    single.push(await timeToStatus(profile, SINGLE));
  }
  const [median, least] = [percentile(page, 0.5), percentile(single, 0.5)];
  print(
    "cold load, 1.6 Mbit/s, 150 ms, 4× slowdown: median (worst)",
    `${ms(median)} (${ms(Math.max(...page))})`,
  );
  print("one request for as many bytes", ms(least));
  print("the ratio", (median / least).toFixed(2));
}

async function timeToStatus(profile, address) {
  const { page, player, devtools, close } = await profile(PHONE);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 1.6e6 / 8,
    uploadThroughput: 750e3 / 8,
  });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(() => {
    const note = () => Object.assign(window, { playableAt: window.playableAt ?? performance.now() });
    new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["data-status"] });
  });
  await page.goto(address);
  await player.ready();
  const time = await page.evaluate(() => playableAt);
  await close();
  return time;
}

/** Random base64 gzips to the size of its bytes. */
function singleRequest(bytes) {
  const filler = randomBytes(bytes).toString("base64");
  return `<!doctype html><body>.<!--${filler}--><script>document.body.dataset.status = "playing"</script>`;
}

/** Adds up the page's pointer handlers and its drawing, frame by frame. */
function timeFrames() {
  window.frameTimes = [];
  let spent = 0;
  const timed = (work, endsFrame) => (argument) => {
    const start = performance.now();
    work(argument);
    spent += performance.now() - start;
    if (!endsFrame) return;
    frameTimes.push(spent);
    spent = 0;
  };
  const [listen, request] = [Element.prototype.addEventListener, requestAnimationFrame];
  Element.prototype.addEventListener = function (type, listener, options) {
    listen.call(this, type, type === "pointermove" ? timed(listener, false) : listener, options);
  };
  window.requestAnimationFrame = (draw) => request(timed(draw, true));
}

async function dragAndRest(profile) {
  const { page, player, devtools, close } = await profile(PHONE);
  await page.addInitScript(timeFrames);
  await player.open(linkAfter(118));
  await page.waitForTimeout(3000);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const takeFrames = () => page.evaluate(() => frameTimes.splice(0));
  const [x, y] = await player.centre("t5");
  await takeFrames();
  await touch("touchStart", { x, y });
  for (let step = 0; step < 400; step++)
    await touch("touchMove", { x: 195 + 160 * Math.sin(step / 15), y: 330 + 200 * Math.cos(step / 22) });
  const frames = await takeFrames();
  print(
    `script a frame in a drag, 4× slowdown, ratio 3: 95% of ${frames.length}`,
    ms(percentile(frames, 0.95)),
  );
  await touch("touchCancel");
  await page.keyboard.press("d");
  await page.waitForTimeout(2000);
  await takeFrames();
  await page.waitForTimeout(5000);
  print("frames drawn in 5 s of idling, with the clock running", (await takeFrames()).length);
  await close();
}

async function memory(profile) {
  const { page, player, devtools, close } = await profile({ viewport: { width: 390, height: 844 } });
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...all) => {
      const result = await instantiate(...all);
      window.wasmMemory = result.instance.exports.memory;
      return result;
    };
  });
  await player.open();
  const playGames = (first, count) =>
    page.evaluate(
      async ([from, to]) => {
        for (let seed = from; seed < to; seed++) {
          location.assign(`#game=${seed % 4 ? "maria" : "robie"}&seed=${seed}`);
          await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
          for (const key of `${"dwf12".repeat(20)}uuy`) dispatchEvent(new KeyboardEvent("keydown", { key }));
          await new Promise(requestAnimationFrame);
        }
      },
      [first, first + count],
    );
  const measure = async () => {
    await page.waitForTimeout(2000);
    for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes } = await devtools.send("Memory.getDOMCounters");
    return {
      "JS heap, KiB": Math.round(usedSize / 1024),
      "wasm memory, KiB": await page.evaluate(() => wasmMemory.buffer.byteLength / 1024),
      "DOM nodes": nodes,
    };
  };
  // The first games fill the compiler's caches, so only the later readings can show a leak.
  const readings = [];
  for (let first = 0; first < 600; first += 200) {
    await playGames(first, 200);
    readings.push(await measure());
  }
  for (const name of Object.keys(readings[0])) {
    print(`${name}, after 200, 400 and 600 games`, readings.map((reading) => reading[name]).join(", "));
  }
  await close();
}
