/** Starts the page, and connects the app to the browser's events. */

import init from "#wasm/table";
import { App } from "./app.ts";
import { showTime } from "./shell/bar.ts";
import { addControls } from "./shell/controls.ts";
import { byId } from "./shell/dom.ts";
import { say } from "./shell/notice.ts";
import { onSystemTheme } from "./shell/theme.ts";
import { Store, type Trouble } from "./storage/store.ts";
import { reasonOf } from "./words.ts";

const TROUBLES: Record<Trouble, string> = {
  "cannot-save": "The game cannot save: this browser's storage is blocked or full. You can still play.",
  damaged: "A damaged record was set aside. Everything else is as you left it.",
  newer: "A newer version of the game saved this, so this page cannot save over it. Reload to update.",
};

function start(): void {
  // Said after whatever caused the trouble has had its own say.
  const store = new Store(
    () => localStorage,
    (trouble) => queueMicrotask(() => say(TROUBLES[trouble])),
  );
  const app = new App(store);
  const { session } = app;
  byId("loading").remove();
  addControls(app);
  onSystemTheme(() => app.configure());
  session.setVisible(!document.hidden);
  document.addEventListener("visibilitychange", () => session.setVisible(!document.hidden));
  addEventListener("pagehide", () => session.setVisible(false));
  addEventListener("pageshow", () => session.setVisible(!document.hidden));
  addEventListener("popstate", () => app.followAddress());
  addEventListener("storage", ({ key }) => {
    session.sync();
    if (key?.endsWith(":settings")) app.configure();
  });
  setInterval(() => showTime(session.clock.seconds), 250);
  // A timer, so that the first frame is not kept waiting.
  setTimeout(() => app.withExtras((extras) => extras.warmUp()), 50);
}

function fail(message: string): void {
  byId("loading").textContent = message;
}

if (typeof WebAssembly === "object") {
  init()
    .then(start)
    .catch((error: unknown) =>
      fail(`The game could not load (${reasonOf(error)}). Check your connection and reload.`),
    );
} else {
  fail("This game needs WebAssembly, which this browser lacks or has turned off.");
}
