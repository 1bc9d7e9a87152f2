/** A text box that grows with its text, and can mark parts of it. */

import "../../styles/link-box.css";
import { div } from "../parts/blocks.ts";
import { type Child, el, fill } from "../parts/dom.ts";

export class GrowingBox {
  // An <input> would turn a pasted line break into a space.
  readonly input = el("textarea", {
    rows: "2",
    autofocus: "",
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
  });
  private readonly copy = el("div", { "aria-hidden": "true" });
  readonly element = div("growing", this.copy, this.input);

  constructor(text: string) {
    this.input.value = text;
    this.input.addEventListener("input", () => this.mark([]));
    this.mark([]);
  }

  /** `bounds` are the start and the end of each mark, in order. */
  mark(bounds: number[]): void {
    const { value } = this.input;
    const parts = [0, ...bounds].map((start, index): Child => {
      const part = value.slice(start, bounds[index]);
      return index % 2 === 1 ? el("mark", {}, part) : part;
    });
    // An empty last line would take no room.
    fill(this.copy, ...parts, " ");
  }

  showFirstMark(): void {
    this.copy.querySelector("mark")?.scrollIntoView({ block: "center" });
  }
}
