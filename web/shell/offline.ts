/** The service worker, and the offer of an update. */

import { registerSW } from "virtual:pwa-register";
import type { App } from "../app.ts";
import { button, PRIMARY } from "./dom.ts";

export function workOffline(app: App): void {
  let offer: "waiting" | "accepted" | undefined;
  const accept = (): void => {
    offer = "accepted";
    // If another tab has already let the new version in, there is nothing left to wait for.
    void navigator.serviceWorker
      .getRegistration()
      .then((found) => (found?.waiting ? update() : location.reload()));
  };
  const makeOffer = (): void => {
    if (offer !== "waiting" || app.panel.name) return;
    app.panel.show({
      name: "update",
      title: "An update is ready",
      text: "Your game will be just as you left it.",
      actions: [button("Update now", accept, PRIMARY), button("Later", () => app.panel.close())],
    });
  };
  const update = registerSW({
    onNeedRefresh: () => {
      offer = "waiting";
      makeOffer();
    },
    // Only the tab that asked is reloaded.
    onNeedReload: () => offer === "accepted" && location.reload(),
  });
  app.session.onChange(({ cause }) => cause === "opened" && makeOffer());
}
