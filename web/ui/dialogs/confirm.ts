/** The question asked before anything is deleted. */

import { button, el, fill, PRIMARY } from "../dom.ts";
import { t } from "../words/catalogue.ts";
import { openDialog, row } from "./dialog.ts";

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
  const controls = el("fieldset");
  const buttons = choices.map(({ label, erase, after }) =>
    button(label, async () => {
      controls.disabled = true;
      const erased = await erase();
      controls.disabled = false;
      if (!erased) fill(failure, t("delete.failed"));
      else if (controls.isConnected) after();
    }),
  );
  fill(controls, row(button(keep, back, { ...PRIMARY, autofocus: "" }), ...buttons));
  openDialog(title, el("p", {}, text), controls, failure);
}
