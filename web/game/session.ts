/** The game being played. Each action is committed and saved before anything is shown. */

import { type Shift, Table, type View } from "#wasm/table";
import type { Save } from "../storage/formats.ts";
import { recordResult, resultOf } from "../storage/results.ts";
import { freshSave, isUnderWay, readSave, restarted, saveKey, setCurrentSave } from "../storage/saves.ts";
import type { Store } from "../storage/store.ts";
import { Clock } from "./clock.ts";

export interface Change {
  /** "synced" is a change made in another tab. */
  cause: "opened" | "played" | "undone" | "redone" | "jumped" | "restarted" | "synced";
  shifts: Shift[];
}

/** The engine's questions, without the calls that change the game. */
export type Inspection = Pick<Table, "link" | "planTap" | "planCarry" | "withFollowUp" | "winAlong">;

export class Session {
  view: View;
  save: Save;
  readonly clock = new Clock();
  private engine: Table;
  private visible = true;
  /** A clock at zero waits for the player's first action. */
  private acted = false;
  /** The stored text of the save as this tab last saw it. */
  private seen: string | undefined;
  private readonly listeners: ((change: Change) => void)[] = [];

  constructor(
    private readonly store: Store,
    save: Save,
  ) {
    [this.engine, this.save] = this.replay(save);
    this.view = this.engine.view();
    this.clock.seconds = this.save.seconds;
    this.persist();
  }

  get table(): Inspection {
    return this.engine;
  }

  onChange(listener: (change: Change) => void): void {
    this.listeners.push(listener);
  }

  open(save: Save): void {
    const same = saveKey(save) === saveKey(this.save) && save.cursor === this.save.cursor;
    this.saveClock();
    this.load(same ? { ...save, seconds: Math.max(save.seconds, this.save.seconds) } : save);
    this.persist();
    this.emit({ cause: "opened", shifts: [] });
  }

  /** Plays each list of moves as one action. Throws the reason if the rules refuse one. */
  play(...actions: string[]): void {
    this.act("played", () => {
      const shifts = actions.flatMap((moves) => this.engine.play(moves));
      this.save.secondsBeforeRestart = undefined;
      return shifts;
    });
  }

  undo(): void {
    if (this.view.cursor > 0) this.act("undone", () => this.engine.undo());
  }

  redo(): void {
    if (this.view.cursor < this.view.actionCount) this.act("redone", () => this.engine.redo());
  }

  /** Undoes or redoes until `cursor` actions are in effect. */
  seek(cursor: number): void {
    this.act("jumped", () => {
      this.engine.seek(cursor);
      return [];
    });
  }

  restart(): void {
    this.act("restarted", () => {
      this.load(restarted({ ...this.save, seconds: this.clock.seconds }));
      return [];
    });
  }

  /** Notes that the player has been told something that depends on hidden cards. */
  markHelped(): void {
    if (this.save.helped) return;
    this.sync();
    this.save.helped = true;
    this.persist();
  }

  /** Counts a game under way as lost, unless it is later won. */
  giveUp(): void {
    const { save, view } = this;
    if (!isUnderWay(save) || save.kind === "position") return;
    recordResult(this.store, { ...resultOf(save, view.moves), lostAt: Date.now() });
  }

  /** The clock runs only while the page is in sight. */
  setVisible(visible: boolean): void {
    this.visible = visible;
    this.runClock();
    if (visible) this.sync();
    else this.saveClock();
  }

  /** Takes on what another tab has done with this game. Returns whether the cards changed. */
  sync(): boolean {
    const key = saveKey(this.save);
    if (this.store.text(key) === this.seen) return false;
    const theirs = readSave(this.store, key);
    this.seen = this.store.text(key);
    if (!theirs) return false;
    const changed = theirs.actions !== this.save.actions || theirs.cursor !== this.save.cursor;
    if (changed) {
      this.load(theirs);
      this.emit({ cause: "synced", shifts: [] });
    } else {
      this.save.helped ||= theirs.helped;
      this.clock.seconds = Math.max(this.clock.seconds, theirs.seconds);
    }
    return changed;
  }

  /** An action meant for a position that another tab has since left is dropped. */
  private act(cause: Change["cause"], change: () => Shift[]): void {
    if (this.sync()) return;
    this.acted = true;
    const shifts = change();
    this.view = this.engine.view();
    const { cursor, status, founded, moves } = this.view;
    if (cursor > 0 && this.save.secondsBeforeRestart !== undefined) {
      this.clock.seconds += this.save.secondsBeforeRestart;
      this.save.secondsBeforeRestart = undefined;
    }
    this.save = {
      ...this.save,
      actions: this.engine.actions(),
      cursor,
      status,
      founded,
      playedAt: Date.now(),
    };
    this.persist();
    if (cause === "played" && !this.save.arrivedWon) recordResult(this.store, resultOf(this.save, moves));
    this.emit({ cause, shifts });
  }

  private load(save: Save): void {
    const replaced = this.engine;
    [this.engine, this.save] = this.replay(save);
    replaced.free();
    this.acted = false;
    this.clock.run(false);
    this.view = this.engine.view();
    this.clock.seconds = this.save.seconds;
    this.runClock();
  }

  /** A save whose moves do not replay is set aside, and its deal starts afresh. */
  private replay(save: Save): [Table, Save] {
    try {
      return [Table.restore(save.deal, save.actions, save.cursor), { ...save }];
    } catch {
      this.store.setAside(saveKey(save));
      return [
        new Table(save.deal),
        { ...freshSave(save.deal, save.kind), branch: save.branch, helped: save.helped },
      ];
    }
  }

  private runClock(): void {
    const begun = this.acted || this.clock.seconds > 0;
    this.clock.run(begun && this.visible && this.view.status === "playing");
  }

  private saveClock(): void {
    if (this.store.text(saveKey(this.save)) === this.seen) this.write();
  }

  private persist(): void {
    this.runClock();
    this.write();
    setCurrentSave(this.store, this.save);
  }

  private write(): void {
    this.save.seconds = Math.round(this.clock.seconds * 10) / 10;
    this.store.write(saveKey(this.save), this.save);
    this.seen = this.store.text(saveKey(this.save));
  }

  private emit(change: Change): void {
    for (const listener of this.listeners) listener(change);
  }
}
