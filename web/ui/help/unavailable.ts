import { button, PRIMARY } from "../parts/dom.ts";
import { panel } from "../table/panel.ts";
import { t } from "../words/catalogue.ts";

/** For any help that the solver has failed to give. */
export function apologise(retry: () => void): void {
  const tryAgain = (): void => {
    panel.close();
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
      button(t("action.close"), panel.close),
    ],
    keys: { Escape: panel.close },
  });
}
