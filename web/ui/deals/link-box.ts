/** The dialog for links, seeds and layouts, which says what its text will open or what is wrong with it. */

import type { GoodReading } from "../../engine/links.ts";
import { type LayoutProblem, layoutFaults, readLink } from "../../engine/reader.ts";
import { viewOf } from "../../engine/table.ts";
import type { Game } from "../../game/game.ts";
import { captioned, div, fault, note } from "../parts/blocks.ts";
import { closeDialog, leaveBy, openDialog } from "../parts/dialog.ts";
import { button, type Child, el, fill, PRIMARY } from "../parts/dom.ts";
import { whenLoaded } from "../parts/loading.ts";
import { t } from "../words/catalogue.ts";
import { gameName, redealsName } from "../words/names.ts";
import { dealName } from "../words/sentences.ts";
import { receiveChallenge } from "./challenges.ts";
import { GrowingBox } from "./growing-box.ts";
import { goodPartButton, openLink, otherLink } from "./open-link.ts";
import { isLayoutSoFar, readPasted } from "./pasted.ts";
import { explainLayout, explainLink } from "./refusals.ts";

const UNKNOWN_STOCK = "\nStock: unknown";
/** Safari gives the Enter that confirms Japanese input this code, and no other sign. */
const COMPOSING = 229;

/** Text that has not been opened is still there when the dialog next opens. */
let kept = "";

export class LinkBox {
  private readonly box = new GrowingBox(kept);
  private readonly opens = el("p", { role: "status" });
  private readonly fault = el("div", { role: "alert" });
  /** What is half typed is not yet wrong, so faults wait for a paste or for Open. */
  private namesFaults = false;

  constructor(private readonly game: Game) {}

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
    const open = button(t("link.open"), () => this.open(), PRIMARY);
    this.read();
    openDialog(
      t("menu.link"),
      div("list", editor("enterCards"), editor("editTable")),
      div("field", el("span", { "aria-hidden": "true" }, t("link.field")), box.element),
      note(t("link.note", { game: gameName(game.view.game.id) }), " ", t("link.layoutNote")),
      div("actions footer outcome", el("div", {}, this.opens, this.fault), open),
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
    if (otherLink(input.value)) return undefined;
    const link = readPasted(input.value, current, layoutGame);
    const reading = typeof link === "string" ? readLink(link, current) : link;
    if ("code" in reading) {
      if (this.namesFaults) this.refuseLayout(reading, layoutGame);
    } else if ("problem" in reading) {
      if (this.namesFaults) this.showFault(explainLink(reading), [goodPartButton(this.game, reading)]);
    } else {
      fill(this.opens, preview(reading));
      return String(link);
    }
    return undefined;
  }

  private open(layoutGame?: string): void {
    const [{ game }, text] = [this, this.box.input.value];
    this.namesFaults = true;
    const [link, follow] = [this.read(layoutGame), otherLink(text)];
    if (link === undefined && !follow) return void this.box.showFirstMark();
    if (link !== undefined) void openLink(game, link).then(() => receiveChallenge(game, text));
    follow?.(game);
    kept = "";
    closeDialog();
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
    fill(this.fault, fault(text), offers.some(Boolean) && div("actions", ...offers));
  }
}

/** What a link will open, in a line. */
function preview(reading: GoodReading): string {
  const named = reading.kind === "game" ? reading : reading.deal;
  const { redeals = "0" } = named;
  const parts = [
    dealName(named),
    redeals !== "0" && redealsName(redeals),
    ...(reading.kind === "link" ? details(reading) : []),
  ];
  return t("link.opens", { what: parts.filter(Boolean).join(" · ") });
}

function details({ link, deal, moves }: Extract<GoodReading, { kind: "link" }>): (string | false)[] {
  if (!deal.fromPosition)
    return [!deal.seed && t("title.arranged"), moves > 0 && t("link.afterMoves", { moves })];
  const { founded, stock, stockUnknown, piles } = viewOf(link);
  const waste = piles.find(({ kind }) => kind === "waste")?.cards.length ?? 0;
  return [t("link.position", { founded, waste, stock }), stockUnknown && t("link.stockUnknown")];
}
