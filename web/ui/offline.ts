/** The service worker, and the offer of an update. */

import { registerSW } from "virtual:pwa-register";
import type { Game } from "../game/game.ts";
import { button, PRIMARY } from "./parts/dom.ts";
import { panel } from "./table/panel.ts";
import { t } from "./words/catalogue.ts";
import { language, translationFiles } from "./words/language.ts";

export function workOffline(game: Game): void {
  let offered = false;
  const accept = async (): Promise<void> => {
    const { serviceWorker } = navigator;
    // The plugin's own reload misses a tab that began with no service worker.
    serviceWorker.addEventListener("controllerchange", () => location.reload());
    // If another tab has already let the new version in, there is nothing left to wait for.
    if ((await serviceWorker.getRegistration())?.waiting) await update();
    else location.reload();
  };
  const makeOffer = (): void => {
    if (!offered || panel.name) return;
    panel.show({
      name: "update",
      title: t("update.title"),
      text: t("update.text"),
      actions: [button(t("update.now"), accept, PRIMARY), button(t("update.later"), panel.close)],
    });
  };
  const update = registerSW({
    onNeedRefresh: () => {
      offered = true;
      makeOffer();
    },
    // Only the tab that asked is reloaded.
    onNeedReload: () => undefined,
  });
  keepLanguage().catch(() => undefined);
  game.onChange(({ cause }) => cause === "opened" && makeOffer());
}

/** On a first visit the messages were fetched before the service worker could see them. */
async function keepLanguage(): Promise<void> {
  if (language === "en") return;
  const cache = await caches.open("maria-robie-words");
  await cache.addAll(translationFiles(language));
}
