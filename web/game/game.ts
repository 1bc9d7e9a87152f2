/** The one owner of what is on the table. Every command acts on that, and the page is drawn from it. */

import { type MovesOrRefusal, movesIn, type Position, type Table } from "../engine/table.ts";
import type { Deal, Grab, Line, Link, PileId, Refusal, Shift, View } from "../engine/types.ts";
import type { Records, Change as StoredChange } from "../storage/records.ts";
import { lineOf } from "../storage/saves.ts";
import type { Save, Try } from "../storage/schemas.ts";
import {
  type Activity,
  type Aside,
  type Exercise,
  PLAY,
  type SavedActivity,
  takesMoves,
} from "./activity.ts";
import { Attempt, type Notes } from "./attempt.ts";
import { winIn } from "./lines.ts";
import type { Listing } from "./listings.ts";
import { instantDeal, ownSave, prepare } from "./openings.ts";
import { SideTables } from "./side-tables.ts";
import { joinTally, type Tally } from "./tally.ts";

export interface Change {
  /** "synced" is a change made in another tab, and "switched" a change of activity. */
  cause: "opened" | "played" | "undone" | "redone" | "jumped" | "restarted" | "synced" | "switched";
  shifts: Shift[];
}

/** What came of a gesture. */
export type Outcome = "played" | "asked" | "watching" | Refusal;

/** A move that is pointed out on the table. */
export interface Marked {
  from: PileId;
  count: number;
  to?: PileId | undefined;
  move?: Line;
  /** What a tap on its cards plays, whatever their best place. A mistake that was made has none. */
  moves?: Line;
}

export class Game {
  /** What the shipped lists say of the player's deal, once they have loaded. */
  listing: Listing | undefined;
  /** Whether the player's game is shown, with nothing but pointless shuffles left. */
  atDeadEnd = false;
  /** Is called in place of a draw from a stock whose order is unknown. */
  askNextCard: (() => void) | undefined;

  private readonly sides = new SideTables(({ activity, table, first }) => {
    // To leave moves behind in practice is to take them back.
    if (activity.name === "practice" && table.view.cursor > first) this.attempt.tally.undos++;
  });
  private marks: { hint?: Marked | undefined; activity?: Marked | undefined } = {};
  /** The reasons, such as a hidden tab, for which the clock is stopped. */
  private readonly holds = new Set<string>();
  private openings = 0;
  private readonly changeListeners = new Set<(change: Change) => void>();
  private readonly updateListeners = new Set<() => void>();

  private constructor(
    readonly records: Records,
    private attempt: Attempt,
  ) {
    attempt.keep();
    records.onChange((change) => void this.follow(change));
  }

  static async start(records: Records, save: Save, activities?: SavedActivity[]): Promise<Game> {
    const prepared = await prepare(records, save);
    const game = new Game(records, new Attempt(records, prepared.save, prepared.tally));
    game.resume(activities);
    return game;
  }

  get activity(): Activity {
    return this.sides.top?.activity ?? PLAY;
  }

  get inPlay(): boolean {
    return !this.sides.top;
  }

  /** The activities over play, as `resume` takes them. */
  get activities(): SavedActivity[] {
    return this.sides.stack.map(({ table, ...rest }) => ({
      ...rest,
      actions: table.actions,
      cursor: table.view.cursor,
    }));
  }

  /** The lesson or puzzle whose cards are shown, in a replay too. Without one, they are of the player's deal. */
  get exercise(): Exercise | undefined {
    const { activity = PLAY } = this.sides.stack[0] ?? {};
    return activity.name === "lesson" || activity.name === "puzzle" || activity.name === "mistake"
      ? activity
      : undefined;
  }

  /** The cards that are shown. */
  get position(): Position {
    return this.shown;
  }

  get view(): View {
    return this.shown.view;
  }

  /** The cursors that undo, redo and `seek` reach. */
  get span(): { first: number; last: number } {
    return { first: this.sides.top?.first ?? 0, last: this.view.actionCount };
  }

  /** How many moves it took to set up the practice or exercise that is shown. */
  get movesBefore(): number {
    return this.sides.stack.findLast(({ activity }) => takesMoves(activity))?.first ?? 0;
  }

  /** The player's saved game, which is the one shown in play. */
  get save(): Save {
    return this.attempt.save;
  }

  /** Where that game stands. */
  get ownLink(): Link {
    return this.attempt.table.link;
  }

  get currentTry(): Readonly<Try> {
    return this.attempt.current;
  }

  /** A hint's mark covers an activity's. */
  get marked(): Marked | undefined {
    return this.marks.hint ?? this.marks.activity;
  }

  /** Whether the position shown can become the game. A watched win is no win, and nor is the coach's game. */
  get canPlayOn(): boolean {
    const { activity, view } = this;
    if (activity.name === "replay" && activity.of === "coach") return false;
    return activity.name === "practice"
      ? view.status !== "lost"
      : !takesMoves(activity) && view.status !== "won";
  }

  /** Tells of each new position or activity. Returns a function that stops the listening. */
  onChange(listener: (change: Change) => void): () => void {
    this.changeListeners.add(listener);
    return () => this.changeListeners.delete(listener);
  }

  /** Tells of those afterwards, and also of any news that moves no card. */
  onUpdate(listener: () => void): () => void {
    this.updateListeners.add(listener);
    return () => this.updateListeners.delete(listener);
  }

  /**
   * Puts a save on the table. Of several that are on their way, the last asked for is opened.
   * A new deal gives up the one on the table, if they are of the same game.
   */
  async open(wanted: Save | Promise<Save | undefined> | undefined, as?: "newDeal"): Promise<void> {
    const opening = ++this.openings;
    const found = await wanted;
    if (!found) return;
    const { save, tally } = await prepare(this.records, found);
    if (opening !== this.openings) return;
    if (as && this.wouldGiveUp(save.deal.game) && save.deal.link !== this.save.deal.link)
      this.attempt.record("givenUp");
    this.sides.endFrom(0);
    this.saveNow();
    // What was read of the game on the table may be older than the table, by a move or by its clock.
    const onTable = this.save;
    const reopened = save.id === onTable.id && (save.kind !== "position" || lineOf(save) === lineOf(onTable));
    this.setAttempt(reopened ? { ...onTable, kind: save.kind } : save, tally);
    this.saveNow();
    this.emit("opened");
  }

  wouldGiveUp(game: string): boolean {
    if (this.exercise || game !== this.save.deal.game) return false;
    return this.attempt.resultOn("givenUp") !== undefined && !winIn(this.save);
  }

  /** Plays cards to their best place, or draws. */
  tap(grab: Grab): Outcome {
    const { from, count = 0, moves } = this.marked ?? {};
    const isMarked = moves && from === grab.pile && grab.count <= count;
    return this.make(isMarked ? { moves } : this.shown.planTap(grab));
  }

  carry(grab: Grab, to: PileId): Outcome {
    return this.make(this.shown.planCarry(grab, to));
  }

  /** Plays legal moves as one action, with whatever autoplay adds. */
  play(moves: Line): Outcome {
    return this.make({ moves });
  }

  /** Plays legal moves that were chosen for the player, to the end of the game. */
  playOut(moves: Line): Outcome {
    if (this.inPlay && moves) this.attempt.current.playedOut = true;
    else if (this.activity.name === "practice") this.noteHint();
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
    if (reached === this.view.cursor) return;
    if (this.activity.name === "practice" && reached < this.view.cursor) this.attempt.spend("undos");
    this.emit(cause, this.playable.seek(reached));
  }

  /** Goes back to the start of what is shown. From someone else's position, that is the player's own attempt. */
  async restart(): Promise<void> {
    const { attempt } = this;
    if (!this.inPlay) return this.seek(this.span.first);
    if (attempt.save.kind === "position") {
      await this.open(ownSave(this.records, attempt.save.deal, "link"));
      if (this.attempt === attempt || this.view.status === "playing") return;
    }
    if (this.view.tryStart === this.view.tryEnd) return;
    this.attempt.restart();
    this.emit("restarted");
  }

  begin(activity: Aside): void {
    this.sides.begin(activity);
    this.switched();
  }

  /** Returns to the activity that this one began over. */
  leave(): void {
    this.sides.endFrom(-1);
    this.switched();
  }

  /** Returns to activities as they were saved or, with none, to play. */
  resume(activities: SavedActivity[] = []): void {
    this.sides.restore(activities);
    this.switched();
  }

  /** Brings the nearest game that takes moves to the position shown, in one step that undo takes back. */
  playOn(): void {
    if (!this.canPlayOn) return;
    const line = this.shown.moves;
    this.sides.endToPlayed();
    this.playable.jump(line);
    this.switched();
  }

  /** Changes an activity's own data. */
  amend<Kind extends Aside>(activity: Kind, changes: Partial<Kind>): void {
    Object.assign(activity, changes);
    this.update();
  }

  /** Changes what is noted beside the player's moves. */
  note(notes: Notes): void {
    this.attempt.note(notes);
    this.update();
  }

  /** A deal that came by a link, or by chance, may turn out to be a daily or a graded one. */
  label(deal: Deal, listing: Listing | undefined): void {
    if (!listing || deal.link !== this.save.deal.link) return;
    this.listing = listing;
    if (["link", "any", "winnable"].includes(this.save.kind)) this.attempt.note({ kind: listing.kind });
    this.update();
  }

  /** Marks a move until the position changes. */
  mark(owner: "hint" | "activity", marked: Marked | undefined): void {
    this.marks[owner] = marked;
    this.update();
  }

  /** The player has been shown something that depends on hidden cards. */
  noteHelp(): void {
    if (this.exercise || this.attempt.tally.helped) return;
    this.attempt.tally.helped = true;
    this.records.markHelped(this.view.deal.link);
  }

  /** The player has been shown what to play. */
  noteHint(): void {
    const { exercise } = this;
    if (!exercise) this.attempt.spend("hints");
    else if (exercise.name === "puzzle") this.amend(exercise, { shown: true });
  }

  /** The position shown has nothing but pointless shuffles left. */
  noteDeadEnd(): void {
    if (!this.inPlay) return;
    this.atDeadEnd = true;
    this.attempt.record("deadEnd");
    this.runClock();
  }

  /** Stops the clock for a reason, or lifts that reason. */
  holdClock(reason: string, held: boolean): void {
    if (held === this.holds.has(reason)) return;
    this.holds[held ? "add" : "delete"](reason);
    this.runClock();
    if (held) this.saveNow();
  }

  /**
   * The clock runs while the player works on their deal, on any screen but its ending.
   * Each call also shows that they are not idle.
   */
  runClock(): void {
    const ended = this.inPlay && (this.view.status !== "playing" || this.atDeadEnd);
    this.attempt.runClock(!ended && !this.exercise && !this.save.paused && this.holds.size === 0);
  }

  /** Moves are saved as they are made. This saves the clock too. */
  saveNow(): void {
    this.attempt.keep();
  }

  private get shown(): Table {
    return (this.sides.top ?? this.attempt).table;
  }

  private get playable(): Pick<Table, "play" | "seek" | "jump"> {
    return this.sides.top?.table ?? this.attempt;
  }

  private make(meant: MovesOrRefusal): Outcome {
    const { activity } = this;
    if (!takesMoves(activity)) return "watching";
    if ("refusal" in meant) return meant.refusal;
    if (movesIn(meant.moves)[0] === "d" && this.view.stockUnknown) {
      this.askNextCard?.();
      return "asked";
    }
    // In a lesson the player makes every move.
    const { autoplay } = this.records.settings;
    const moves = activity.name === "lesson" ? meant.moves : this.shown.withFollowUp(meant.moves, autoplay);
    if (activity.name === "practice") this.saveNow();
    if (moves) this.emit("played", this.playable.play(moves));
    return "played";
  }

  /** Takes on what another tab, an import or a deletion has done to the game. */
  private async follow(change: StoredChange): Promise<void> {
    if (change.type === "erased") await this.open(instantDeal(this.records));
    else if (change.type === "removed") await this.open(instantDeal(this.records, this.save.deal.game));
    else if (change.type === "helped") this.attempt.tally.helped ||= change.deal === this.save.deal.link;
    else if (change.type === "save" && change.save.id === this.save.id) {
      const moved = lineOf(change.save) !== lineOf(this.save);
      this.setAttempt(change.save, joinTally(false, [change.save]));
      if (moved && this.inPlay) this.emit("synced");
      else this.update();
    }
  }

  private setAttempt(save: Save, tally: Tally): void {
    const old = this.attempt;
    // The table may have added to the deal's tally since that was read.
    const sameDeal = old.save.deal.link === save.deal.link;
    const latest = sameDeal
      ? joinTally(tally.helped || old.tally.helped, [{ ...save, spent: tally }, old.save])
      : tally;
    this.attempt = new Attempt(this.records, save, latest);
    if (!sameDeal) this.listing = undefined;
    old.table.free();
  }

  private switched(): void {
    this.saveNow();
    this.emit("switched");
  }

  private emit(cause: Change["cause"], shifts: Shift[] = []): void {
    const listeners = this.changeListeners;
    this.marks = {};
    this.atDeadEnd = false;
    for (const listener of [...listeners]) if (listeners.has(listener)) listener({ cause, shifts });
    this.update();
  }

  private update(): void {
    this.runClock();
    for (const listener of this.updateListeners) listener();
  }
}
