/** What the kinds of help share: the solver, and the rule that an answer about an older position is dropped. */

import type { Solver } from "../engine/solver.ts";
import type { Game } from "../game/game.ts";
import { Oracle } from "./oracle.ts";

export type Question<Answer> = (signal: AbortSignal) => Promise<Answer>;

export interface Listener<Answer> {
  answer(answer: Answer): void;
  /** Left out when nobody asked. */
  unavailable?(): void;
}

export type Cancel = () => void;

export class Coach {
  readonly oracle: Oracle;

  constructor(
    readonly game: Game,
    readonly solver: Solver,
  ) {
    this.oracle = new Oracle(solver);
  }

  /** Asks about the position shown. If that changes first, the listener hears nothing. */
  ask<Answer>(question: Question<Answer>, listener: Listener<Answer>): Cancel {
    const cancel = (): void => {
      stopListening();
      abandon();
    };
    const stopListening = this.game.onChange(cancel);
    const abandon = pursue((signal) => question(signal).finally(stopListening), listener);
    return cancel;
  }

  /** Calls a listener now and at each new position. */
  atEachPosition(listener: () => void): void {
    this.game.onChange(listener);
    listener();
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
