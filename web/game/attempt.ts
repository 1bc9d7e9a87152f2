/** A saved game with its clock. Each action is committed and handed to storage before anything is shown. */

import { Table } from "../engine/table.ts";
import type { Move, Shift } from "../engine/types.ts";
import type { DealKind, Save, Try } from "../storage/formats.ts";
import type { Records } from "../storage/records.ts";
import { FRESH_TRY } from "../storage/saves.ts";
import { Clock } from "./clock.ts";
import { count, type Occasion, type Standing } from "./counting.ts";
import type { Playable } from "./playable.ts";
import { winIn } from "./wins.ts";

export class Attempt implements Playable {
  readonly table: Table;
  readonly first = 0;
  private readonly clock = new Clock();
  private tries: Try[];
  private attended = false;
  /** A clock at zero waits for the player's first action. */
  private begun = false;

  /** `helped` is whether the deal is marked. Throws if the save does not replay. */
  constructor(
    private readonly records: Records,
    private stored: Save,
    public helped: boolean,
  ) {
    this.table = Table.restore(stored.deal.link, stored.actions, stored.cursor);
    this.tries = stored.tries.map((each) => ({ ...each }));
    this.setClock();
  }

  /** As it stands now, clock and all. */
  get save(): Save {
    const { seconds } = this.current;
    const { cursor, status, founded } = this.table.view;
    const tries = this.tries.map((each) => ({ ...each }));
    return { ...this.stored, cursor, status, founded, tries, seconds };
  }

  /** The try in effect, with the clock as it stands. */
  get current(): Try {
    return Object.assign(this.tryInEffect(), { seconds: Math.round(this.clock.seconds * 10) / 10 });
  }

  get standing(): Standing {
    return { save: this.save, current: { ...this.current }, moves: this.table.view.moves };
  }

  play(actions: Move[][]): Shift[] {
    if (actions.length === 0) return [];
    this.dropUndone();
    this.current.helped = this.helped;
    const shifts = actions.flatMap((moves) => this.table.play(moves));
    this.begun = true;
    this.changed();
    this.record("played");
    return shifts;
  }

  seek(cursor: number): Shift[] {
    const { view } = this.table;
    if (cursor === view.cursor) return [];
    const { current } = this;
    if (view.tryStart <= cursor && cursor < view.cursor) current.undos++;
    const shifts = this.table.seek(cursor);
    if (this.table.view.restarts !== view.restarts) this.setClock();
    this.changed();
    return shifts;
  }

  restart(): void {
    this.dropUndone();
    this.tries = [...this.save.tries, { ...FRESH_TRY }];
    this.table.restart();
    this.setClock();
    this.changed();
  }

  relabel(kind: DealKind): void {
    this.stored = { ...this.stored, kind };
    this.keep();
  }

  record(occasion: Occasion): void {
    const result = count(this.standing, occasion, Date.now());
    if (result) this.records.addResult(result);
  }

  /** The clock runs only while the player has this game before them. */
  attend(attended: boolean): void {
    this.attended = attended;
    this.runClock();
  }

  keep(): void {
    this.records.keep(this.save);
  }

  private tryInEffect(): Try {
    const { restarts } = this.table.view;
    this.tries[restarts] ??= { ...FRESH_TRY };
    return this.tries[restarts];
  }

  /** A new action replaces those that were undone, restarts among them. A win among them is kept apart. */
  private dropUndone(): void {
    const { cursor, actionCount, restarts } = this.table.view;
    const win = cursor < actionCount && this.stored.kind !== "position" && winIn(this.save, cursor);
    if (win) this.records.keepBeside(win);
    this.tries.length = restarts + 1;
  }

  private setClock(): void {
    this.clock.seconds = this.tryInEffect().seconds;
    this.begun = this.clock.seconds > 0;
  }

  private runClock(): void {
    this.clock.run(this.begun && this.attended && this.table.view.status === "playing");
  }

  private changed(): void {
    this.stored = { ...this.stored, actions: this.table.actions, playedAt: Date.now() };
    this.runClock();
    this.keep();
  }
}
