import { el } from "../dom.ts";
import { t } from "../words/catalogue.ts";
import { footer, leaveBy, openDialog } from "./dialog.ts";

/** Any dialog stops the clock. This one hides the cards too. */
export function openPause(): void {
  const resume = leaveBy(t("pause.resume"), () => {}, { class: "primary", autofocus: "" });
  openDialog(t("pause.title"), el("p", {}, t("pause.text")), footer(resume)).classList.add("opaque");
}
