/** The service worker, and the offer of an update. */

import { registerSW } from "virtual:pwa-register";
import type { Game } from "../game/game.ts";
import { button, PRIMARY } from "./dom.ts";
import type { Panel } from "./panel.ts";
import { t } from "./words/catalogue.ts";

export function workOffline(game: Game, panel: Panel): void {
  let offer: "waiting" | "accepted" | undefined;
  const accept = (): void => {
    offer = "accepted";
    // If another tab has already let the new version in, there is nothing left to wait for.
    void navigator.serviceWorker
      .getRegistration()
      .then((found) => (found?.waiting ? update() : location.reload()));
  };
  const makeOffer = (): void => {
    if (offer !== "waiting" || panel.name) return;
    panel.show({
      name: "update",
      title: t("update.title"),
      text: t("update.text"),
      actions: [button(t("update.now"), accept, PRIMARY), button(t("update.later"), () => panel.close())],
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
  game.onChange(({ cause }) => cause === "opened" && makeOffer());
}
