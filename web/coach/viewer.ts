/** Shows the steps of a game on the board without touching the player's own. */

import { type Shift, Table, type View } from "#wasm/table";
import type { App } from "../app.ts";
import { showCounters } from "../shell/bar.ts";
import { el } from "../shell/dom.ts";

export class Viewer {
  readonly table: Table;
  readonly slider: HTMLInputElement;
  view: View;

  /** It starts at the player's position. `actions` must lead there, and the slider covers steps `first` to `last`. */
  constructor(
    private readonly app: App,
    actions: string,
    readonly first: number,
    readonly last: number,
    private readonly onStep: (shifts: Shift[]) => void,
  ) {
    this.table = Table.restore(app.session.save.deal, actions, app.session.view.cursor);
    this.view = this.table.view();
    this.slider = el("input", {
      type: "range",
      min: `${first}`,
      max: `${last}`,
      "aria-label": "Step of the game",
    });
    this.slider.addEventListener("input", () => this.goTo(this.slider.valueAsNumber));
  }

  goTo(wanted: number): void {
    const { app, table, slider } = this;
    const step = Math.max(this.first, Math.min(this.last, wanted));
    const distance = step - this.view.cursor;
    table.seek(Math.abs(distance) === 1 ? this.view.cursor : step);
    const shifts = distance === 1 ? table.redo() : distance === -1 ? table.undo() : [];
    this.view = table.view();
    slider.valueAsNumber = step;
    slider.setAttribute("aria-valuetext", `Move ${this.view.moves}`);
    app.watching = true;
    app.board.show(this.view, shifts);
    showCounters(this.view);
    this.onStep(shifts);
  }

  /** Puts the player's game back on the board, unless a change to it already has. */
  close(): void {
    const { app } = this;
    this.table.free();
    if (!app.watching) return;
    app.watching = false;
    app.board.show(app.session.view, []);
    showCounters(app.session.view);
  }
}
