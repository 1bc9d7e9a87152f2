import { footer, leaveBy, openDialog } from "../parts/dialog.ts";
import { el } from "../parts/dom.ts";
import { t } from "../words/catalogue.ts";

/** Any dialog stops the clock. This one hides the cards too. */
export function openPause(): void {
  const resume = leaveBy(t("pause.resume"), () => {}, { class: "primary", autofocus: "" });
  openDialog(t("pause.title"), el("p", {}, t("pause.text")), footer(resume)).classList.add("opaque");
}
