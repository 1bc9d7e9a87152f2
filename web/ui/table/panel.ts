/** The strip under the table for anything with buttons. It never covers a card that is in play. */

import type { Board } from "../../board/board.ts";
import { div, paragraph } from "../parts/blocks.ts";
import { closeButton } from "../parts/buttons.ts";
import { byId, type Child, el, fill } from "../parts/dom.ts";
import { announce, say } from "./notice.ts";

export interface PanelContent {
  /** Names the panel for styles and tests. */
  name: string;
  title: Child;
  text?: Child;
  /** Goes between the words and the buttons. */
  extra?: Child;
  actions: Child[];
  /** What keys do while it is shown. A pile or a slider with the focus keeps its arrows, and held cards keep Escape. */
  keys?: Record<string, () => void>;
  /** With this, it has a button that closes it, and Escape does the same. */
  exit?: () => void;
  /** Called when its layer is cleared or given other content, but not when it is only covered. */
  onClose?: () => void;
}

/**
 * The first layer with content is shown, so what was covered returns. A message lasts until the
 * position changes, and the search for a deal or a hint until it is done. The last is the activity's screen.
 */
const LAYERS = ["message", "dealing", "hint", "activity"] as const;
type Layer = (typeof LAYERS)[number];

/** What draws one activity in the panel, for as long as that activity is shown. */
export interface Screen {
  /** They are called when it no longer is. */
  stops: (() => void)[];
  /** Answers the Hint button. Returns false if the usual hint should follow. */
  hint?(): boolean;
  /** Answers a touch on cards that take no moves. */
  touch?(): void;
}

/** The page has one, as it has one notice and one dialog. */
export let panel: Panel;

export function addPanel(board: Board): void {
  panel = new Panel(board);
}

class Panel {
  private readonly layers: { [Name in Layer]?: PanelContent | undefined } = {};
  private shown: PanelContent | undefined;
  private readonly element = byId("panel");

  /** Whether the last key was one that presses buttons. */
  private pressing = false;

  constructor(readonly board: Board) {
    this.element.tabIndex = -1;
    const note = ({ key }: KeyboardEvent): void => {
      this.pressing = key === "Enter" || key === " ";
    };
    addEventListener("keydown", note, { capture: true });
    addEventListener("keydown", (event) => this.press(event), { capture: true });
    // New content keeps the focus, perhaps under a key that is still held down.
    this.element.addEventListener("keydown", (event) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    });
  }

  get name(): string | undefined {
    return this.shown?.name;
  }

  set(layer: Layer, content: PanelContent | undefined): void {
    const replaced = this.layers[layer];
    this.layers[layer] = content;
    replaced?.onClose?.();
    this.draw(LAYERS.map((name) => this.layers[name]).find(Boolean));
  }

  show(message: PanelContent): void {
    this.set("message", message);
  }

  readonly close = (): void => this.set("message", undefined);

  /** Takes the keyboard to the panel's main button or, with no panel, back to the table. */
  focus(): void {
    const main =
      this.element.querySelector<HTMLElement>(".primary:not([hidden])") ??
      this.element.querySelector<HTMLElement>(".actions button:not([hidden])");
    if (main) main.focus();
    else focusTable();
  }

  /** Takes the keyboard from the table. One more press of the key that played the last card must press nothing. */
  interrupt(): void {
    if (this.pressing) this.element.focus();
    else this.focus();
  }

  private press(event: KeyboardEvent): void {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    const act = (key === "Escape" && this.shown?.exit) || this.shown?.keys?.[key];
    const taken =
      key === "Escape"
        ? this.board.isInUse
        : target instanceof Element && target.matches("[data-pile], input");
    if (!act || taken || altKey || ctrlKey || metaKey || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (key !== "Escape") event.stopPropagation();
    act();
  }

  private draw(content: PanelContent | undefined): void {
    const { element } = this;
    if (content === this.shown) return;
    const focused = document.activeElement as HTMLElement | null;
    const hadFocus = element.contains(focused);
    this.shown = content;
    element.hidden = !content;
    element.dataset.name = content?.name ?? "";
    if (content) {
      const { title, text, extra, actions, exit } = content;
      const words = div("words", el("h2", {}, title), " ", paragraph(text));
      fill(element, words, extra, div("actions", ...actions, exit && closeButton(exit)));
      say("");
      announce(words.textContent);
    } else fill(element);
    if (!hadFocus) return;
    if (content && focused?.isConnected) focused.focus();
    else this.focus();
  }
}

export function focusTable(): void {
  document.querySelector<HTMLElement>('[data-pile][tabindex="0"]')?.focus();
}
