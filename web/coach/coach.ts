/** What the kinds of help share: the solver, and the rule that an answer about an older position is dropped. */

import { arrangementOf, linkWith } from "../engine/lines.ts";
import { Verdicts } from "../engine/reader.ts";
import type { Answer, Argument, Cores, Finding, Solver, Task } from "../engine/solver.ts";
import type { Game } from "../game/game.ts";

export interface Effort {
  seconds: number;
  cores?: Cores;
}

type Question<Answer> = (signal: AbortSignal) => Promise<Answer>;

export interface Listener<Answer> {
  answer(answer: Answer): void;
  /** Left out when nobody asked. */
  unavailable?(): void;
}

export type Cancel = () => void;

export class Coach {
  /** What the searches, which see the hidden cards, have found out. */
  readonly verdicts = new Verdicts();
  /** The positions of the player's deal for which a hint has been counted. */
  private readonly counted = new Set<string>();

  constructor(
    readonly game: Game,
    readonly solver: Solver,
  ) {
    game.onChange(({ cause }) => cause === "opened" && this.counted.clear());
  }

  /** Asks the solver about the position shown. If that changes first, the listener hears nothing. */
  ask<Name extends Task>(task: Name, argument: Argument<Name>, listener: Listener<Answer<Name>>): Cancel {
    return this.pursueHere((signal) => this.solver.ask(task, argument, signal), listener);
  }

  /** The same for whether it can be won, which sees the hidden cards. */
  search({ seconds, cores }: Effort, listener: Listener<Finding>): Cancel {
    const { link } = this.game.position;
    return this.pursueHere(async (signal): Promise<Finding> => {
      if (this.verdicts.isLost(link)) return { verdict: "unwinnable", moves: "" };
      const moves = this.verdicts.winFrom(link);
      if (moves !== undefined) return { verdict: "winnable", moves };
      const finding = await this.solver.search(link, seconds, signal, cores);
      // What the player will never be shown must not colour a hint.
      signal.throwIfAborted();
      if (finding.verdict === "winnable") this.verdicts.addWin(linkWith(link, finding.moves));
      if (finding.verdict === "unwinnable") this.verdicts.addLoss(link);
      return finding;
    }, listener);
  }

  private pursueHere<Answer>(question: Question<Answer>, listener: Listener<Answer>): Cancel {
    const cancel = (): void => {
      stopListening();
      abandon();
    };
    const stopListening = this.game.onChange(cancel);
    const abandon = pursue((signal) => question(signal).finally(stopListening), listener);
    return cancel;
  }

  /** Calls a listener now and at each new position. */
  atEachPosition(listener: () => void): Cancel {
    const stop = this.game.onChange(listener);
    listener();
    return stop;
  }

  /** A plan is one hint, however many steps it has and however often it is asked for. `stops` are its route's. */
  countHint(stops: string[]): void {
    const { game, counted } = this;
    if (game.exercise || !counted.has(arrangementOf(game.view))) game.noteHint();
    if (!game.exercise) for (const stop of stops.slice(0, -1)) counted.add(stop);
  }
}

/** Asks something that does not depend on the position shown. */
export function pursue<Answer>(question: Question<Answer>, listener: Listener<Answer>): Cancel {
  const controller = new AbortController();
  const { signal } = controller;
  question(signal).then(
    (answer) => signal.aborted || listener.answer(answer),
    () => signal.aborted || listener.unavailable?.(),
  );
  return () => controller.abort();
}
