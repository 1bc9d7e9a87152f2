/** The question asked before anything is deleted. */

import { SLOW_DOUBLE_TAP_MS } from "../../board/gestures.ts";
import { div, paragraph } from "../parts/blocks.ts";
import { openDialog } from "../parts/dialog.ts";
import { button, el, fill, PRIMARY } from "../parts/dom.ts";
import { t } from "../words/catalogue.ts";

interface Loss {
  title: string;
  text: string;
  /** The words of the button that deletes nothing, and where it leads. */
  keep: string;
  back(): void;
  /** `erase` returns whether the browser's storage did as it was told. */
  choices: { label: string; erase(): Promise<boolean>; after(): void }[];
}

export function confirmLoss({ title, text, keep, back, choices }: Loss): void {
  const failure = el("p", { class: "fault", role: "status" });
  const enable = (enabled: boolean): void => {
    for (const each of buttons) each.disabled = !enabled;
  };
  const buttons = choices.map(({ label, erase, after }) => {
    const press = async (): Promise<void> => {
      enable(false);
      const erased = await erase();
      enable(true);
      if (!erased) fill(failure, t("delete.failed"));
      else if (controls.isConnected) after();
    };
    return button(label, press, { class: "fault" });
  });
  // The second tap of a hurried pair must not answer the question that the first has raised.
  enable(false);
  setTimeout(enable, SLOW_DOUBLE_TAP_MS, true);
  const controls = div("actions", button(keep, back, { ...PRIMARY, autofocus: "" }), ...buttons);
  openDialog(title, paragraph(text), controls, failure);
}
