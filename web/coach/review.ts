/** A review of the player's game: its analysis, and the table for as long as the review has it. */

import { actionsOf, markOf, movesOf, partingOf } from "../engine/lines.ts";
import { linkWith } from "../engine/links.ts";
import type { Hindsight, Mark, Mistake, Review } from "../engine/solver.ts";
import { Table } from "../engine/table.ts";
import type { Link, Move } from "../engine/types.ts";
import type { Change } from "../game/game.ts";
import { noteReview } from "../game/progress.ts";
import type { Save } from "../storage/formats.ts";
import type { Records } from "../storage/records.ts";
import { type Cancel, type Coach, pursue, type Question } from "./coach.ts";
import { type Route, routeOf } from "./route.ts";

/** "over" is lost, at a dead end or given up. */
export type Standing = "won" | "over" | "underWay";

export interface ReviewListener {
  /** More of the analysis or of hindsight has arrived. */
  learned(): void;
  /** The solver has failed, and the review is closed. */
  unavailable(): void;
  closed(): void;
}

export class GameReview {
  readonly moves: Move[];
  analysis: Review | undefined;
  hindsight: Hindsight | undefined;
  /** A dead end or a game given up takes a moment to recognise, which is before any analysis arrives. */
  standing: Standing;

  private readonly save: Save;
  private readonly link: Link;
  private readonly cancels: Cancel[] = [];
  /** The practice that the review has set up, if it is not showing the game. */
  private practice: object | undefined;
  private switching = false;
  private assessed: Promise<void> | undefined;
  /** A finished game is charged for these only if it is played on. */
  private readonly owed = { help: false, plans: new Set<number>() };

  constructor(
    private readonly coach: Coach,
    private readonly records: Records,
    private readonly listener: ReviewListener,
  ) {
    const { game } = coach;
    this.save = game.save;
    [this.link, this.moves] = this.withSave((table) => [table.link, actionsOf(table).flat()] as const);
    this.standing = ({ playing: "underWay", won: "won", lost: "over" } as const)[this.save.status];
    this.cancels.push(game.onChange((change) => this.follow(change)));
    this.analyse();
  }

  /** Replays the game, standing after this many moves. */
  show(moves: number): void {
    const { game } = this.coach;
    this.practice = undefined;
    this.switch(() => game.watchFromDeal(this.moves, moves));
  }

  /** Moves the replay to after this many moves. */
  seek(moves: number): void {
    const { game } = this.coach;
    game.seek(game.span.first + moves);
  }

  /** Lets the player play on, for nothing, from after this many moves. */
  practise(moves: number): void {
    const { game } = this.coach;
    this.switch(() => game.practise(this.linkAfter(moves)));
    this.practice = game.position;
  }

  /** Sets up practice before a mistake, and gives the better way from there. */
  revealPlan({ move, plan }: Mistake): Route {
    if (this.standing === "underWay" && !this.owed.plans.has(move)) this.coach.game.noteHint();
    this.owed.plans.add(move);
    this.practise(move - 1);
    return routeOf(this.linkAfter(move - 1), plan, this.records.settings);
  }

  /** Starts hindsight, which sees the hidden cards. */
  peek(): void {
    const learn = (hindsight: Hindsight): void => this.learnHindsight(hindsight);
    this.hindsight = { done: false, lastWinnable: undefined, firstLost: undefined, win: [] };
    this.work((signal) => this.coach.solver.run("hindsight", this.link, signal, learn), learn);
  }

  /** The move that is proved to have lost the game, if it was made from the position shown. */
  get losingMove(): Mark | undefined {
    const { position, view } = this.coach.game;
    const move = this.moves[view.moves];
    const proved = this.hindsight?.lastWinnable === view.moves && this.hindsight.firstLost === view.moves + 1;
    return proved && move ? markOf(position.link, move) : undefined;
  }

  /** A won game is never written over, and a win made in practice is no win. */
  get canPlayOn(): boolean {
    return this.standing !== "won" && this.coach.game.view.status === "playing";
  }

  /** Ends the review, and makes the position shown the player's game. */
  playOn(): void {
    const { game } = this.coach;
    if (!this.canPlayOn) return;
    const parting = this.withSave((table) => partingOf(table, movesOf(game.position.link)));
    if (this.owed.help) game.noteHelp();
    this.end();
    game.playOnFrom(parting);
    if (this.standing === "over") for (const _ of this.owed.plans) game.noteHint();
  }

  /** Ends the review, and goes back to the game as it was. */
  close(): void {
    const { game } = this.coach;
    this.end();
    while (game.mode !== "play") game.leave();
  }

  private withSave<Result>(use: (table: Table) => Result): Result {
    const table = Table.restore(this.save.deal.link, this.save.actions, this.save.cursor);
    const result = use(table);
    table.free();
    return result;
  }

  private linkAfter(moves: number): Link {
    return linkWith(this.save.deal.link, this.moves.slice(0, moves));
  }

  private analyse(): void {
    const learn = (analysis: Review): void => {
      this.analysis = analysis;
      this.listener.learned();
    };
    this.work(
      (signal) => this.coach.solver.run("review", this.link, signal, learn),
      (analysis) => this.conclude(analysis),
    );
  }

  /** What an answer costs the player depends on the game's standing, so that is settled first. */
  private work<Answer>(question: Question<Answer>, answer: (answer: Answer) => void): void {
    const ask: Question<Answer> = async (signal) => {
      this.assessed ??= this.assess(signal);
      await this.assessed;
      return question(signal);
    };
    const unavailable = (): void => {
      this.close();
      this.listener.unavailable();
    };
    this.cancels.push(pursue(ask, { answer, unavailable }));
  }

  /** Every review that runs to its end comes through here. */
  private conclude(analysis: Review): void {
    this.analysis = analysis;
    noteReview(this.coach.game, this.records, analysis.cost);
    this.listener.learned();
  }

  /** A game is over too if it was given up and not touched since, or has come to a dead end. */
  private async assess(signal: AbortSignal): Promise<void> {
    if (this.standing !== "underWay") return;
    const { deal, kind, playedAt } = this.save;
    const results = kind === "position" ? [] : await this.records.results(deal.game);
    const own = results.find((result) => result.deal.link === deal.link && result.kind !== "position");
    const givenUp = (own?.lostAt ?? -1) >= playedAt;
    if (givenUp || (await this.coach.solver.ask("isDeadEnd", this.link, signal))) this.standing = "over";
  }

  private learnHindsight(hindsight: Hindsight): void {
    const { game, oracle } = this.coach;
    const { lastWinnable, firstLost, win, done } = hindsight;
    const newWin = lastWinnable !== undefined && lastWinnable !== this.hindsight?.lastWinnable;
    const newLoss = firstLost !== undefined && firstLost !== this.hindsight?.firstLost;
    if (newWin) oracle.learn(this.linkAfter(lastWinnable), { verdict: "winnable", moves: win });
    if (newLoss) oracle.learn(this.linkAfter(firstLost), { verdict: "unwinnable", moves: [] });
    if (!newWin && !newLoss && !done) return;
    this.owed.help ||= newWin || newLoss;
    if (this.owed.help && this.standing === "underWay") game.noteHelp();
    this.hindsight = hindsight;
    this.listener.learned();
  }

  /** The review is over once anything else takes the table. A replay over its practice only borrows it. */
  private follow({ cause }: Change): void {
    const { mode, position } = this.coach.game;
    if (this.switching || !(cause === "switched" || cause === "opened" || cause === "synced")) return;
    const borrowed = this.practice && (mode === "replay" || position === this.practice);
    if (!borrowed) this.end();
  }

  private switch(change: () => void): void {
    this.switching = true;
    change();
    this.switching = false;
  }

  private end(): void {
    for (const cancel of this.cancels.splice(0)) cancel();
    this.listener.closed();
  }
}
