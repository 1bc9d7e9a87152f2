/** The strip under the table for anything with buttons. It never covers a card that is in play. */

import { byId, type Child, el, fill } from "./dom.ts";
import { announce, say } from "./notice.ts";

export interface PanelContent {
  /** Names the panel for styles and tests. */
  name: string;
  title: string;
  text?: Child;
  /** Goes between the words and the buttons. */
  extra?: Child;
  actions: Child[];
  onClose?: () => void;
}

export class Panel {
  private shown: PanelContent | undefined;
  private readonly element = byId("panel");

  /** `resting` gives what to show when nothing else is. */
  constructor(private readonly resting: () => PanelContent | undefined) {
    // An ending takes the focus, perhaps from under a key that is still held down.
    this.element.addEventListener("keydown", (event) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    });
  }

  get name(): string | undefined {
    return this.shown?.name;
  }

  show(content: PanelContent | undefined): void {
    const { element, shown } = this;
    if (!shown && !content) return;
    const hadFocus = element.contains(document.activeElement);
    this.shown = content;
    shown?.onClose?.();
    element.hidden = !content;
    element.dataset.name = content?.name ?? "";
    if (content) {
      const words = el(
        "div",
        { class: "words" },
        el("h2", {}, content.title),
        " ",
        el("p", {}, content.text),
      );
      fill(element, words, content.extra, el("div", { class: "actions" }, ...content.actions));
      say("");
      announce(words.textContent);
    } else fill(element);
    if (hadFocus) this.focus();
  }

  close(): void {
    this.show(this.resting());
  }

  /** Takes the keyboard to the panel's main button or, with no panel, back to the table. */
  focus(): void {
    const main = this.element.querySelector<HTMLElement>(".primary") ?? this.element.querySelector("button");
    (main ?? document.querySelector<HTMLElement>('[data-pile][tabindex="0"]'))?.focus();
  }
}
