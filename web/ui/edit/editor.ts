/** The screen on which a position is entered: choose a place on the table, then its cards from the pad. */

import type { Coach } from "../../coach/coach.ts";
import { newDraft, stillInStock } from "../../engine/reader.ts";
import { redealChoices } from "../../engine/rules.ts";
import type { PileId } from "../../engine/types.ts";
import type { Edit } from "../../game/activity.ts";
import { Editing, editOf, type Slip } from "../../game/editing.ts";
import type { Game } from "../../game/game.ts";
import { openLink } from "../deals/open-link.ts";
import { div } from "../parts/blocks.ts";
import { iconButton } from "../parts/buttons.ts";
import { button, el, fill, PRIMARY, setAvailable } from "../parts/dom.ts";
import { gameChoice, select } from "../parts/fields.ts";
import { announce } from "../table/notice.ts";
import { panel, type Screen } from "../table/panel.ts";
import { t } from "../words/catalogue.ts";
import { capitalised, cardName, listOf, pileName, redealsName } from "../words/names.ts";
import { explain } from "../words/sentences.ts";
import { cardKey, Pad, takeKeys } from "./pad.ts";
import { outline, takeTouches } from "./places.ts";

const ICONS = {
  remove: "M9 6h11v12H9l-5.5-6zM12 9.5l5 5M17 9.5l-5 5",
  undo: "M9 5 4.5 9.5 9 14M4.5 9.5H14a5 5 0 0 1 0 10h-3",
  clear: "M5 7h14M10 7V4.5h4V7M7 7l.8 12.5h8.4L17 7",
};

/** A draft that was closed, perhaps by accident, before it was played. */
let unplayed: Edit | undefined;

export function enterCards(game: Game): void {
  const { game: id, redeals } = game.view.deal;
  game.begin(unplayed ?? editOf(newDraft(id, redeals)));
}

export function editTable(game: Game): void {
  game.begin(editOf(game.position.link));
}

export function editScreen({ game }: Coach, edit: Edit): Screen {
  return new Editor(game, new Editing(game, edit));
}

class Editor implements Screen {
  private readonly title = el("span");
  private readonly text = el("span");
  private readonly cards = el("div", { class: "entered", role: "group", "aria-label": t("edit.entered") });
  private readonly choices = div("rules");
  private readonly pad = new Pad((face) => this.enter(face));
  private readonly remove = this.tool("remove");
  private readonly undo = this.tool("undo");
  private readonly play = button(t("edit.play"), () => this.finish(), PRIMARY);
  readonly stops: (() => void)[];

  constructor(
    private readonly game: Game,
    private readonly editing: Editing,
  ) {
    unplayed = editing.edit;
    game.holdClock("editing", true);
    const undoByKey = (event: KeyboardEvent): void => {
      if ((event.ctrlKey || event.metaKey) && event.key === "z") editing.undo();
    };
    addEventListener("keydown", undoByKey);
    this.stops = [
      () => removeEventListener("keydown", undoByKey),
      takeTouches((place) => this.choose(place)),
      takeKeys((event) => this.press(event)),
      game.onChange(() => this.draw()),
      () => game.holdClock("editing", false),
      outline,
    ];
    this.draw();
    panel.set("activity", {
      name: "edit",
      title: this.title,
      text: this.text,
      extra: div("entry-keys", div("strip", this.cards, this.remove), this.pad.element),
      actions: [this.choices, this.tool("clear"), this.undo, this.play],
      exit: () => game.leave(),
    });
  }

  private tool(name: keyof typeof ICONS): HTMLButtonElement {
    const label = name === "undo" ? t("action.undo") : t(`edit.${name}`);
    return iconButton(ICONS[name], label, () => this.editing[name](), "tool");
  }

  private choose(place: PileId, at?: number): void {
    if (place !== "s") this.editing.choose(place, at);
    this.draw();
    if (place === "s") this.tell(t("edit.stock"));
    else announce(`${this.title.textContent} ${this.text.textContent}`);
  }

  private enter(face: string): void {
    const slip = this.editing.enter(face);
    if (slip) this.showSlip(slip);
    else if (this.editing.unbuilt) announce(this.text.textContent);
    else announce(cardName(face));
  }

  private finish(): void {
    const { draft, unbuilt } = this.editing;
    if (unbuilt) this.choose(unbuilt.place.id, unbuilt.at + 1);
    else if (draft.shortfall > 0) this.tell(t("edit.shortfall", { count: draft.shortfall }), "slip");
    else {
      unplayed = undefined;
      void openLink(this.game, draft.link);
    }
  }

  /** No shortcut of play applies here, so every letter and digit is taken. */
  private press(event: KeyboardEvent): boolean {
    const { key, target } = event;
    const onControl = target instanceof Element && target.closest("#panel button");
    const step = { ArrowLeft: -1, ArrowRight: 1, Enter: onControl ? 0 : 1 }[key];
    const { draft, place } = this.editing;
    if (step)
      this.choose(draft.places.at((draft.places.indexOf(place) + step) % draft.places.length)?.id ?? "w");
    else if (key === "Backspace") this.editing.remove();
    else if (key.length > 1 || (key === " " && onControl)) return false;
    else if (key !== " ") this.pad.type(event);
    return true;
  }

  private draw(): void {
    const { game, editing } = this;
    if (game.activity !== editing.edit) return;
    const { place, unbuilt, draft, edit } = editing;
    this.title.textContent = capitalised(pileName(place.id));
    this.drawCards();
    this.drawChoices();
    this.pad.show(stillInStock(game.position.link));
    outline(place.id);
    setAvailable(this.remove, edit.at > 0);
    setAvailable(this.undo, edit.earlier.length > 0);
    this.play.classList.toggle("primary", !unbuilt && draft.shortfall === 0);
    panel.board.stage.light();
    const marked = unbuilt && { from: unbuilt.place.id, count: unbuilt.place.cards.length - unbuilt.at };
    game.mark("activity", marked);
    if (!unbuilt) this.show(t("edit.how", { kind: place.id.charAt(0) }));
    else {
      const [base, card] = unbuilt.place.cards.slice(unbuilt.at - 1);
      this.show(explain("edit.unbuilt", { card, base, game: game.view.game.id }), "slip");
    }
  }

  /** The chosen pile's cards in a row. A tap on one puts the next card after it. */
  private drawCards(): void {
    const { place, edit } = this.editing;
    const hadFocus = this.cards.contains(document.activeElement);
    const toStart = (): void => this.choose(place.id, 0);
    const start = button("", toStart, { class: "start", "aria-label": t("edit.start") });
    const keys = place.cards.map((face, at) => {
      const key = cardKey(face, () => this.choose(place.id, at + 1));
      key.classList.toggle("slip", place.unbuilt.includes(at));
      return key;
    });
    fill(this.cards, start, ...keys);
    const current = keys[edit.at - 1] ?? start;
    current.setAttribute("aria-current", "true");
    current.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (hadFocus) current.focus();
  }

  private drawChoices(): void {
    const { deal, game: rules } = this.game.view;
    const shown = `${deal.game} ${deal.redeals}`;
    if (this.choices.dataset.shown === shown) return;
    const focused = [...this.choices.children].findIndex((field) => field.contains(document.activeElement));
    this.choices.dataset.shown = shown;
    const counts = redealChoices().map((count): [string, string] => [count, redealsName(count)]);
    const setRedeals = (count: string): void => this.editing.setGame(deal.game, count);
    fill(
      this.choices,
      gameChoice(deal.game, (id) => this.editing.setGame(id, deal.redeals)),
      rules.offersRedeals && select(t("page.redeals"), counts, deal.redeals, setRedeals),
    );
    this.choices.querySelectorAll("select")[focused]?.focus();
  }

  /** Lights the cards that are in the way, one of which may be the real slip. */
  private showSlip({ code, card }: Slip): void {
    const lit = this.game.view.piles.flatMap(({ id, suit, cards }) => {
      const isInWay = (face: string): boolean =>
        code === "noneLeft" ? face === card : suit === card.charAt(1);
      // A foundation shows only its top card.
      const shown = cards.filter(({ face }) => isInWay(face)).map((each) => (suit && cards.at(-1)) || each);
      return shown.map((each) => ({ pile: id, id: each.id }));
    });
    panel.board.stage.light(lit.map(({ id }) => id));
    const piles = listOf([...new Set(lit.map(({ pile }) => pileName(pile)))]);
    this.tell(explain(`edit.${code}`, { card, piles }), "slip");
  }

  private show(text: string, tone = ""): void {
    this.text.textContent = text;
    this.text.className = tone;
  }

  private tell(text: string, tone?: string): void {
    this.show(text, tone);
    announce(text);
  }
}
