import type { App } from "../../app.ts";
import { sentence } from "../../words.ts";
import { el, fill, PRIMARY } from "../dom.ts";
import { closeDialog, leaveBy, note, openDialog, row } from "./dialog.ts";

export function openLinkBox(app: App): void {
  const { game, deal } = app.session.view;
  const input = el("input", {
    type: "text",
    autofocus: "",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const fault = el("div", { role: "alert" });
  const form = el(
    "form",
    {},
    el("label", { class: "field" }, el("span", {}, "Link or seed"), input),
    note(`A number alone opens that deal of ${game.name}.`),
    fault,
    row(el("button", PRIMARY, "Open")),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const seedAlone = /^[\d\s,]+$/.test(input.value);
    const bad = app.openLink(
      seedAlone ? `game=${game.id}&redeals=${deal.redeals}&seed=${input.value}` : input.value,
    );
    if (!bad) return closeDialog();
    const goodPart = bad.kind === "refused" && bad.goodPart;
    const offer = goodPart && row(leaveBy("Open the good part", () => app.openLink(goodPart)));
    fill(fault, el("p", { class: "fault" }, sentence(bad.reason)), offer);
  });
  openDialog("Open a link or seed", form);
}
