import type { BadReading } from "../../engine/links.ts";
import type { LayoutProblem } from "../../engine/reader.ts";
import type { Game } from "../../game/game.ts";
import type { Records } from "../../storage/records.ts";
import { followExerciseLink } from "../learn/exercise-links.ts";
import { closeDialog, leaveBy, openDialog } from "../parts/dialog.ts";
import { button, el, fill, PRIMARY } from "../parts/dom.ts";
import { note, row } from "../parts/fields.ts";
import { t } from "../words/catalogue.ts";
import { gameName } from "../words/names.ts";
import { explainLayout } from "./bad-layout.ts";
import { explainLink, goodPartOf, openLink } from "./bad-link.ts";
import { readPasted } from "./pasted.ts";

export function openLinkBox(game: Game, records: Records, onOpened: (text: string) => void): void {
  // An <input> would turn a pasted line break into a space.
  const input = el("textarea", {
    rows: "3",
    autofocus: "",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const fault = el("div", { role: "alert" });
  const form = el(
    "form",
    {},
    el("label", { class: "field" }, el("span", {}, t("link.field")), input),
    note(t("link.note", { game: gameName(game.view.game.id) })),
    note(t("link.layoutNote")),
    fault,
    row(el("button", PRIMARY, t("link.open"))),
  );
  const refuse = (bad: BadReading): void => {
    const goodPart = goodPartOf(bad);
    const offer = goodPart && row(leaveBy(t("link.openGoodPart"), () => openLink(goodPart, game, records)));
    fill(fault, el("p", { class: "fault" }, explainLink(bad)), offer);
  };
  const refuseLayout = (problem: LayoutProblem): void => {
    const games = problem.code === "unclearGame" ? problem.games : [];
    const choices = games.map((id) => button(gameName(id), () => open(id)));
    fill(fault, el("p", { class: "fault" }, explainLayout(problem)), games.length > 0 && row(...choices));
  };
  const open = (layoutGame?: string): void => {
    const text = input.value;
    if (followExerciseLink(game, text)) {
      closeDialog();
      return;
    }
    const link = readPasted(text, game.view.deal.link, layoutGame);
    if (typeof link !== "string") {
      refuseLayout(link);
      return;
    }
    const bad = openLink(link, game, records, () => onOpened(text));
    if (bad) refuse(bad);
    else closeDialog();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    open();
  };
  form.addEventListener("submit", submit);
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) submit(event);
  });
  openDialog(t("link.title"), form);
}
