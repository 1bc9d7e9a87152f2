// Replays pointer events as Chromium sent them. tests/support/record-pointers.js makes the recordings.

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { followPointers } from "../../web/board/pointer.ts";
import { HeadlessTable } from "../support/table.js";
import recordings from "./pointers.json";

const FIELDS = [
  "timeStamp",
  "clientX",
  "clientY",
  "pointerType",
  "pointerId",
  "isPrimary",
  "button",
  "detail",
];

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("HTMLElement", EventTarget);
});

afterEach(() => {
  vi.unstubAllGlobals();
});

function replay({ link, size, events }, settings) {
  const table = new HeadlessTable(link, { size, ...settings });
  const element = Object.assign(new EventTarget(), {
    style: {},
    // A click that was taken for a screen reader's would draw a card.
    dataset: { pile: "s" },
    getBoundingClientRect: () => ({ x: 0, y: 0 }),
    setPointerCapture() {},
  });
  table.gestures = followPointers(element, table.hand);
  let now = events[0][1];
  for (const [type, ...values] of events) {
    vi.advanceTimersByTime(Math.max(0, values[0] - now));
    now = values[0];
    const fields = Object.fromEntries(FIELDS.map((name, at) => [name, { value: values[at] }]));
    element.dispatchEvent(Object.defineProperties(new Event(type), fields));
  }
  return table;
}

test.each([
  ["finger slip", ["t9-t7"], []],
  ["mouse slip", ["t9-t7"], []],
  ["triple click", ["t1-f"], []],
  ["slow double click", ["t1-f", "t1-f"], []],
  ["two clicks apart", ["t1-f", "t1-f"], []],
  ["double tap", ["t1-f"], []],
  ["drop beside an empty column", [], ["takesColour"]],
  ["2 and ace dragged up", ["t1-f.t1-f"], []],
  ["drag with a second finger", ["t9-t4"], []],
  ["cancelled drag", [], []],
])("the recorded %s plays %j, and is refused with %j", (name, played, refusals) => {
  const table = replay(recordings[name]);
  expect([table.played, table.refusals, table.stage.lift]).toEqual([played, refusals, undefined]);
});

test("the recorded slow double click is one move when repeated taps are ignored", () => {
  expect(replay(recordings["slow double click"], { slowDoubleTaps: true }).played).toEqual(["t1-f"]);
});
