/** The one owner of the game on the table. It alone chooses what is shown, and every command acts on that. */

import type { Parting } from "../engine/lines.ts";
import type { Plan, Position } from "../engine/table.ts";
import type { Grab, Link, Move, PileId, Refusal, Shift, View } from "../engine/types.ts";
import type { DealKind, Save, Try } from "../storage/formats.ts";
import type { Records, Change as StoredChange } from "../storage/records.ts";
import { lineOf } from "../storage/saves.ts";
import { Attempt } from "./attempt.ts";
import { count } from "./counting.ts";
import { instantDeal, ownSave, prepare } from "./openings.ts";
import type { Playable } from "./playable.ts";
import { Practice } from "./practice.ts";
import { Replay } from "./replay.ts";
import { winIn } from "./wins.ts";

/** Play is saved and counted. Practice is neither. A replay of either takes no moves. */
export type Mode = "play" | "replay" | "practice";

export interface Change {
  /** "synced" is a change made in another tab, and "switched" a change of mode. */
  cause: "opened" | "played" | "undone" | "redone" | "jumped" | "restarted" | "synced" | "switched";
  shifts: Shift[];
}

/** What came of a gesture. */
export type Outcome = "played" | "watching" | Refusal;

export class Game {
  /** A step that is marked on the table. A tap on its cards plays it, whatever their best place. */
  marked: { from: PileId; count: number; moves: Move[] } | undefined;

  private practice: Practice | undefined;
  private replay: Replay | undefined;
  /** The reasons, such as a hidden tab, for which the clock is stopped. */
  private readonly holds = new Set<string>();
  private openings = 0;
  private readonly listeners = new Set<(change: Change) => void>();

  private constructor(
    private readonly records: Records,
    private attempt: Attempt,
  ) {
    attempt.keep();
    this.attend();
    records.onChange((change) => void this.follow(change));
  }

  static async start(records: Records, save: Save): Promise<Game> {
    const prepared = await prepare(records, save);
    return new Game(records, new Attempt(records, prepared.save, prepared.helped));
  }

  get mode(): Mode {
    return this.replay ? "replay" : this.practice ? "practice" : "play";
  }

  /** The cards that are shown. */
  get position(): Position {
    return this.shown.table;
  }

  get view(): View {
    return this.position.view;
  }

  /** The cursors that undo, redo and `seek` reach. */
  get span(): { first: number; last: number } {
    return { first: this.shown.first, last: this.replay?.last ?? this.view.actionCount };
  }

  /** The player's saved game, which is the one shown in play. */
  get save(): Save {
    return this.attempt.save;
  }

  /** The clock and the counts, in play. */
  get currentTry(): Readonly<Try> | undefined {
    return this.mode === "play" ? this.attempt.current : undefined;
  }

  /** A watched win is no win, so there must be something left to play. */
  get canTakeOver(): boolean {
    return this.mode === "replay" && this.view.status !== "won";
  }

  /** Returns a function that stops the listening. */
  onChange(listener: (change: Change) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Puts a save on the table. Of several that are on their way, the last asked for is opened. */
  open(save: Save | Promise<Save | undefined>): Promise<void> {
    return this.replace(save);
  }

  /** Opens a new deal, which gives up the present one if they are of the same game. */
  deal(save: Save | Promise<Save | undefined>): Promise<void> {
    return this.replace(save, ({ deal }) => {
      if (this.wouldGiveUp(deal.game) && deal.link !== this.save.deal.link) this.attempt.record("givenUp");
    });
  }

  wouldGiveUp(game: string): boolean {
    const counts = game === this.save.deal.game && count(this.attempt.standing, "givenUp", 0) !== undefined;
    return counts && !winIn(this.save);
  }

  /** Plays cards to their best place, or draws. */
  tap(grab: Grab): Outcome {
    const { marked } = this;
    return this.make(
      marked?.from === grab.pile && grab.count <= marked.count ? marked : this.position.planTap(grab),
    );
  }

  carry(grab: Grab, to: PileId): Outcome {
    return this.make(this.position.planCarry(grab, to));
  }

  /** Plays legal moves as one action, with whatever autoplay adds. */
  play(moves: Move[]): Outcome {
    return this.make({ moves });
  }

  /** Plays legal moves that were chosen for the player, to the end of the game. */
  playOut(moves: Move[]): Outcome {
    if (this.mode === "play" && moves.length > 0) this.attempt.current.playedOut = true;
    return this.play(moves);
  }

  undo(): void {
    this.seek(this.view.cursor - 1, "undone");
  }

  redo(): void {
    this.seek(this.view.cursor + 1, "redone");
  }

  /** Undoes or redoes until `cursor` actions are in effect, as far as the span allows. */
  seek(cursor: number, cause: Change["cause"] = "jumped"): void {
    const { first, last } = this.span;
    const reached = Math.max(first, Math.min(last, cursor));
    if (reached !== this.view.cursor) this.emit(cause, this.shown.seek(reached));
  }

  /** Goes back to the start of what is shown. From someone else's position, that is the player's own attempt. */
  async restart(): Promise<void> {
    const { attempt } = this;
    if (this.mode === "play" && attempt.save.kind === "position") {
      await this.replace(ownSave(this.records, attempt.save.deal, "link"));
      if (this.attempt === attempt || this.view.status === "playing") return;
    }
    if (this.replay) this.seek(this.replay.first);
    else if (this.view.moves > 0 && this.view.cursor > this.playable.first) {
      this.playable.restart();
      this.emit("restarted");
    }
  }

  /** Replays the game so far or, given some actions, those from the position shown. */
  watch(line?: Move[][]): void {
    const source = this.replay ?? Replay.of(this.playable);
    this.replay = line ? source.branchInto(line) : Replay.of(this.playable);
    source.table.free();
    this.emit("switched");
  }

  /** Replays some moves from the player's deal, standing after the first `shown` of them. */
  watchFromDeal(line: Move[], shown: number): void {
    const source = Replay.of(this.attempt);
    source.seek(source.first);
    this.endModes();
    this.replay = source.branchInto(line.map((move) => [move]));
    this.replay.seek(source.first + shown);
    source.table.free();
    this.emit("switched");
  }

  /** Plays on from the position that a replay shows. */
  takeOver(): void {
    if (!this.canTakeOver) return;
    this.replay?.handTo(this.playable);
    this.leave();
  }

  /** Takes the player's game back to where a line parts from it, as undo would, and plays the rest of the line. */
  playOnFrom({ actions, end, cursor, rest }: Parting): void {
    this.endModes();
    this.setAttempt({ ...this.save, actions, cursor: end }, this.attempt.helped);
    this.attempt.seek(cursor);
    this.attempt.play(rest.map((move) => [move]));
    this.emit("switched");
  }

  /** With `byHand`, no move is made for the player. */
  practise(position: Link, byHand = false): void {
    const practice = new Practice(position, byHand);
    this.endModes();
    this.practice = practice;
    this.emit("switched");
  }

  /** Ends a replay or, if there is none, practice. */
  leave(): void {
    if (this.mode === "play") return;
    if (this.replay) this.endReplay();
    else this.endModes();
    this.emit("switched");
  }

  /** The player's deal has turned out to be a daily or a listed one. No card moves, so nobody is told. */
  relabel(kind: DealKind): void {
    this.attempt.relabel(kind);
  }

  /** The player has been shown something that depends on hidden cards. */
  noteHelp(): void {
    if (!this.showsOwnDeal() || this.attempt.helped) return;
    this.attempt.helped = true;
    this.records.markHelped(this.view.deal.link);
  }

  /** The player has been shown a hint. */
  noteHint(): void {
    if (!this.showsOwnDeal() || this.save.status !== "playing") return;
    this.attempt.current.hints++;
    this.attempt.keep();
  }

  /** The position shown has nothing but pointless shuffles left. */
  noteDeadEnd(): void {
    if (this.mode === "play") this.attempt.record("deadEnd");
  }

  /** Stops the clock for a reason, or lifts that reason. */
  holdClock(reason: string, held: boolean): void {
    if (held === this.holds.has(reason)) return;
    this.holds[held ? "add" : "delete"](reason);
    this.attend();
    if (held) this.saveNow();
  }

  /** The player is still at the table, so the clock runs on, or starts again if it had stopped for idleness. */
  notePresence(): void {
    this.attend();
  }

  /** Moves are saved as they are made. This saves the clock too. */
  saveNow(): void {
    this.attempt.keep();
  }

  private get playable(): Playable {
    return this.practice ?? this.attempt;
  }

  private get shown(): Playable | Replay {
    return this.replay ?? this.playable;
  }

  private showsOwnDeal(): boolean {
    return this.view.deal.link === this.save.deal.link;
  }

  private make(plan: Plan): Outcome {
    if (this.replay) return "watching";
    if ("refusal" in plan) return plan.refusal;
    const { playable } = this;
    const { autoplay } = this.records.settings;
    const moves = this.practice?.byHand ? plan.moves : playable.table.withFollowUp(plan.moves, autoplay);
    if (moves.length > 0) this.emit("played", playable.play([moves]));
    return "played";
  }

  private async replace(
    wanted: Save | Promise<Save | undefined>,
    beforeLeaving?: (next: Save) => void,
  ): Promise<void> {
    const opening = ++this.openings;
    const found = await wanted;
    if (!found) return;
    const { save, helped } = await prepare(this.records, found);
    if (opening !== this.openings) return;
    beforeLeaving?.(save);
    // What was read of the game on the table may be older than the table, by a move or by its clock.
    const onTable = this.save;
    const reopened = save.id === onTable.id && (save.kind !== "position" || lineOf(save) === lineOf(onTable));
    this.saveNow();
    this.endModes();
    this.setAttempt(reopened ? { ...onTable, kind: save.kind } : save, helped);
    this.saveNow();
    this.emit("opened");
  }

  /** Takes on what another tab, an import or a deletion has done to the game. */
  private async follow(change: StoredChange): Promise<void> {
    if (change.type === "erased") await this.open(instantDeal(this.records));
    else if (change.type === "removed") await this.open(instantDeal(this.records, this.save.deal.game));
    else if (change.type === "helped") this.attempt.helped ||= change.deal === this.save.deal.link;
    else if (change.type === "save" && change.save.id === this.save.id) {
      const moved = lineOf(change.save) !== lineOf(this.save);
      this.setAttempt(change.save, this.attempt.helped);
      if (this.practice || !moved) return this.attend();
      this.endReplay();
      this.emit("synced");
    }
  }

  private setAttempt(save: Save, helped: boolean): void {
    const attempt = new Attempt(this.records, save, helped);
    this.attempt.table.free();
    this.attempt = attempt;
  }

  private endReplay(): void {
    this.replay?.table.free();
    this.replay = undefined;
  }

  private endModes(): void {
    this.endReplay();
    this.practice?.table.free();
    this.practice = undefined;
  }

  private attend(): void {
    this.attempt.attend(this.mode === "play" && this.holds.size === 0);
  }

  private emit(cause: Change["cause"], shifts: Shift[] = []): void {
    this.attend();
    this.marked = undefined;
    for (const listener of [...this.listeners]) if (this.listeners.has(listener)) listener({ cause, shifts });
  }
}
