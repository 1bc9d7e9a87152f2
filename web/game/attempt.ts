/** A saved game with its clock. Each action is committed and handed to storage before anything is shown. */

import { movesIn, Table } from "../engine/table.ts";
import type { Line, Shift } from "../engine/types.ts";
import type { Records } from "../storage/records.ts";
import { FRESH_TRY } from "../storage/saves.ts";
import type { Result, Save, Spent, Try } from "../storage/schemas.ts";
import { Clock } from "./clock.ts";
import { count, type Occasion } from "./counting.ts";
import { winIn } from "./lines.ts";
import type { Tally } from "./tally.ts";

/** The parts of a save that no move decides. */
export type Notes = Partial<Pick<Save, "kind" | "challenge" | "paused">>;

export class Attempt {
  readonly table: Table;
  private clock: Clock;
  private tries: Try[];

  /** Throws if the save does not replay. */
  constructor(
    private readonly records: Records,
    private stored: Save,
    readonly tally: Tally,
  ) {
    this.table = Table.restore(stored.deal.link, stored.actions, stored.cursor);
    this.tries = stored.tries.map((each) => ({ ...each }));
    this.clock = new Clock(Math.max(stored.seconds, this.tryInEffect().seconds));
  }

  /** As it stands now, clock and all. */
  get save(): Save {
    const { cursor, status, founded } = this.table.view;
    const { helped: _, ...spent } = this.tally;
    this.readClock();
    const tries = this.tries.map((each) => ({ ...each }));
    return { ...this.stored, cursor, status, founded, tries, seconds: this.clock.seconds, spent };
  }

  /** The try in effect: its clock, and the tally as it stood at its last move. */
  get current(): Try {
    this.readClock();
    return this.tryInEffect();
  }

  play(moves: Line): Shift[] {
    return this.act(() => this.table.play(moves));
  }

  /** Goes to where a line leads from the deal, as one action. */
  jump(line: Line): void {
    const [played, wanted] = [this.table.moves, movesIn(line)];
    if (played === line) return;
    if (movesIn(played).some((move, index) => move !== wanted[index])) this.tally.undos++;
    this.act(() => this.table.jump(line));
  }

  seek(cursor: number): Shift[] {
    const { view } = this.table;
    if (view.tryStart <= cursor && cursor < view.cursor) this.tally.undos++;
    this.readClock();
    const shifts = this.table.seek(cursor);
    if (this.table.view.restarts !== view.restarts) this.clock = new Clock(this.tryInEffect().seconds);
    this.changed();
    return shifts;
  }

  restart(): void {
    const { moves, tryEnd } = this.table.view;
    this.readClock();
    // Moves that were all undone are kept behind the restart, so that one undo brings them back.
    if (moves === 0) this.table.seek(tryEnd);
    this.dropUndone();
    this.table.restart();
    this.clock = new Clock(0);
    this.changed();
  }

  spend(name: keyof Spent): void {
    this.tally[name]++;
    this.keep();
  }

  note(notes: Notes): void {
    this.stored = { ...this.stored, ...notes };
    this.keep();
  }

  record(occasion: Occasion): void {
    const result = this.resultOn(occasion);
    if (result) this.records.addResult(result);
  }

  resultOn(occasion: Occasion): Result | undefined {
    return count(
      { save: this.save, current: this.current, moves: this.table.view.moves },
      occasion,
      Date.now(),
    );
  }

  /** A try's clock waits for its first move. */
  runClock(running: boolean): void {
    const { tryStart, tryEnd } = this.table.view;
    this.clock.run(running && tryEnd > tryStart);
  }

  keep(): void {
    this.records.keep(this.save);
  }

  private tryInEffect(): Try {
    const { restarts } = this.table.view;
    this.tries[restarts] ??= { ...FRESH_TRY };
    return this.tries[restarts];
  }

  /** A win keeps its time. What is spent on the deal after it reaches the try if the player goes on. */
  private readClock(): void {
    if (this.table.view.status !== "won") this.tryInEffect().seconds = this.clock.seconds;
  }

  private act<Outcome>(move: () => Outcome): Outcome {
    this.dropUndone();
    // A restart that is undone before any move is no second try.
    this.tally.retries = Math.max(this.tally.retries, this.table.view.restarts);
    Object.assign(this.tryInEffect(), this.tally, { seconds: this.clock.seconds });
    const outcome = move();
    this.changed();
    this.record("played");
    return outcome;
  }

  /** A new action replaces those that were undone, restarts among them. A win among them is kept apart. */
  private dropUndone(): void {
    const { cursor, actionCount, restarts } = this.table.view;
    const win = cursor < actionCount && this.stored.kind !== "position" && winIn(this.save, cursor);
    if (win) this.records.keepBeside(win);
    this.tries.length = restarts + 1;
  }

  private changed(): void {
    this.stored = { ...this.stored, actions: this.table.actions, playedAt: Date.now() };
    this.keep();
  }
}
