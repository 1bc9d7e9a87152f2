// Real input, sent in bursts. Waiting for each event has the browser paint a frame for it, which is most of its cost.

const NAMED_KEYS = { Enter: 13, Escape: 27, Space: 32, ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39 };

/** A press of a digit, a lower-case letter or one of the named keys. */
export function key(name) {
  const code = name in NAMED_KEYS ? name : `${/\d/.test(name) ? "Digit" : "Key"}${name.toUpperCase()}`;
  const key = name === "Space" ? " " : name;
  const windowsVirtualKeyCode = NAMED_KEYS[name] ?? name.toUpperCase().charCodeAt(0);
  const text = key.length === 1 ? key : { Enter: "\r" }[key];
  return [
    ["Input.dispatchKeyEvent", { type: "keyDown", key, code, windowsVirtualKeyCode, text }],
    ["Input.dispatchKeyEvent", { type: "keyUp", key, code, windowsVirtualKeyCode }],
  ];
}

const mouse = (type, [x, y]) => ["Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1 }];

export const click = (at) => [mouse("mousePressed", at), mouse("mouseReleased", at)];

export const drag = (from, to) => [
  mouse("mousePressed", from),
  mouse("mouseMoved", to),
  mouse("mouseReleased", to),
];

export const touch = (type, ...points) => [
  ["Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) }],
];

/** Sends every event of these gestures, and only then waits for the page to take them. */
export function burst(devtools, gestures) {
  return Promise.all(gestures.flat().map((event) => devtools.send(...event)));
}

/** The middle of each pile's top card. */
export function centres(page) {
  return page.evaluate(() =>
    Object.fromEntries(
      [...document.querySelectorAll("[data-pile]")].map((pile) => {
        const { x, y, width, height } = pile.getBoundingClientRect();
        return [pile.dataset.pile, [x + width / 2, y + height / 2]];
      }),
    ),
  );
}
