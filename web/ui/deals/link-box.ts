/** The dialog for links, seeds and layouts, which says what its text will open or what is wrong with it. */

import type { BadReading } from "../../engine/links.ts";
import { type LayoutProblem, layoutFaults, readLink } from "../../engine/reader.ts";
import type { Game } from "../../game/game.ts";
import type { Records } from "../../storage/records.ts";
import { followExerciseLink, namesExercise } from "../learn/exercise-links.ts";
import { closeDialog, footer, leaveBy, openDialog } from "../parts/dialog.ts";
import { button, type Child, el, fill, PRIMARY } from "../parts/dom.ts";
import { captioned, note, row } from "../parts/fields.ts";
import { whenLoaded } from "../parts/loading.ts";
import { followTransferLink, isTransferLink } from "../records/transfer-links.ts";
import { t } from "../words/catalogue.ts";
import { gameName } from "../words/names.ts";
import { explainLayout } from "./bad-layout.ts";
import { explainLink, goodPartOf, openLink } from "./bad-link.ts";
import { GrowingBox } from "./growing-box.ts";
import { isLayoutSoFar, readPasted } from "./pasted.ts";
import { preview } from "./preview.ts";

const UNKNOWN_STOCK = "\nStock: unknown";
/** Safari gives the Enter that confirms Japanese input this code, and no other sign. */
const COMPOSING = 229;

/** Text that has not been opened is still there when the dialog next opens. */
let kept = "";

export function openLinkBox(game: Game, records: Records, onOpened: (text: string) => void): void {
  new LinkBox(game, records, onOpened).show();
}

class LinkBox {
  private readonly box = new GrowingBox(kept);
  private readonly opens = el("p", { role: "status" });
  private readonly fault = el("div", { role: "alert" });
  /** What is half typed is not yet wrong, so faults wait for a paste or for Open. */
  private namesFaults = false;

  constructor(
    private readonly game: Game,
    private readonly records: Records,
    private readonly onOpened: (text: string) => void,
  ) {}

  show(): void {
    const { box, game } = this;
    box.input.setAttribute("aria-label", t("link.field"));
    box.input.addEventListener("keydown", (event) => this.press(event));
    box.input.addEventListener("input", (event) => {
      kept = box.input.value;
      this.namesFaults ||= event instanceof InputEvent && event.inputType === "insertFromPaste";
      this.namesFaults &&= kept !== "";
      this.read();
    });
    const editor = (way: "enterCards" | "editTable"): HTMLElement =>
      leaveBy(captioned(t(`link.${way}`), t(`link.${way}Caption`)), () =>
        whenLoaded(import("../edit/editor.ts"), (ways) => ways[way](game)),
      );
    const outcome = footer(
      el("div", {}, this.opens, this.fault),
      button(t("link.open"), () => this.open(), PRIMARY),
    );
    outcome.classList.add("outcome");
    this.read();
    openDialog(
      t("menu.link"),
      el("div", { class: "list" }, editor("enterCards"), editor("editTable")),
      el("div", { class: "field" }, el("span", { "aria-hidden": "true" }, t("link.field")), box.element),
      note(t("link.note", { game: gameName(game.view.game.id) }), " ", t("link.layoutNote")),
      outcome,
    );
    // A paste replaces what was kept, unless that was typed at length.
    if (!isLayoutSoFar(kept)) box.input.select();
  }

  private press(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === COMPOSING) return;
    if (isLayoutSoFar(this.box.input.value) && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.open();
  }

  /** Shows what the text comes to, and returns it as a link if it will open. */
  private read(layoutGame?: string): string | undefined {
    const { input } = this.box;
    const current = this.game.view.deal.link;
    input.enterKeyHint = isLayoutSoFar(input.value) ? "enter" : "go";
    fill(this.opens);
    fill(this.fault);
    if (namesExercise(input.value) || isTransferLink(input.value)) return undefined;
    const link = readPasted(input.value, current, layoutGame);
    const reading = typeof link === "string" ? readLink(link, current) : link;
    if ("code" in reading) {
      if (this.namesFaults) this.refuseLayout(reading, layoutGame);
    } else if ("problem" in reading) {
      if (this.namesFaults) this.refuse(reading);
    } else {
      fill(this.opens, preview(reading));
      return String(link);
    }
    return undefined;
  }

  private open(layoutGame?: string): void {
    const text = this.box.input.value;
    this.namesFaults = true;
    const link = this.read(layoutGame);
    if (link !== undefined) openLink(link, this.game, this.records, () => this.onOpened(text));
    const follow = (): boolean =>
      followTransferLink(this.game, this.records, text) || followExerciseLink(this.game, text);
    if (link === undefined && !follow()) this.box.showFirstMark();
    else {
      kept = "";
      closeDialog();
    }
  }

  private refuse(bad: BadReading): void {
    const goodPart = goodPartOf(bad);
    const offer =
      goodPart && leaveBy(t("link.openGoodPart"), () => openLink(goodPart, this.game, this.records));
    this.showFault(explainLink(bad), offer ? [offer] : []);
  }

  private refuseLayout(problem: LayoutProblem, layoutGame?: string): void {
    const { input } = this.box;
    const games = problem.code === "unclearGame" ? problem.games : [];
    const offers = games.map((id) => button(gameName(id), () => this.open(id)));
    const addStock = (): void => {
      input.value = input.value.trimEnd() + UNKNOWN_STOCK;
      input.dispatchEvent(new Event("input"));
      input.focus();
    };
    // JSON has no way to say so.
    if (problem.code === "noStock" && !input.value.includes("{"))
      offers.push(button(t("link.stockUnknown"), addStock));
    this.box.mark([...layoutFaults(input.value, layoutGame, this.game.view.deal.link)]);
    this.showFault(explainLayout(problem), offers);
  }

  private showFault(text: string, offers: Child[]): void {
    fill(this.fault, el("p", { class: "fault" }, text), offers.length > 0 && row(...offers));
  }
}
