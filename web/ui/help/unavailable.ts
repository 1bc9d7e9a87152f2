import { button, PRIMARY } from "../parts/dom.ts";
import type { Panel } from "../table/panel.ts";
import { t } from "../words/catalogue.ts";

export function apologise(panel: Panel, retry: () => void): void {
  const close = (): void => panel.close();
  const tryAgain = (): void => {
    close();
    retry();
  };
  panel.show({
    name: "unavailable",
    title: t("help.unavailable"),
    text: t("help.unavailableText"),
    actions: [
      button(t("help.retry"), tryAgain, PRIMARY),
      // After an update, the files that this page would ask for are gone.
      button(t("help.reload"), () => location.reload()),
      button(t("action.close"), close),
    ],
    keys: { Escape: close },
  });
}
