/**
 * What is known about the steps of a game. Every step before a winnable one is winnable, and
 * every step after a lost one is lost, so two bounds say it all.
 */

import type { Finding } from "../engine/solver.ts";

/** How many fruitless searches a review may make before it settles for what it knows. */
const MOST_UNDECIDED = 5;

export class Timeline {
  /** -1 until a step is known to be winnable. */
  lastWinnable = -1;
  /** Past the last step until one is known to be lost. */
  firstLost: number;
  private readonly undecided: number[] = [];

  /** The steps run from 0, the deal, to `last`. */
  constructor(readonly last: number) {
    this.firstLost = last + 1;
  }

  /** Whether one action is proved to have turned a winnable game into a lost one. */
  get pinned(): boolean {
    return this.lastWinnable >= 0 && this.firstLost <= this.last && this.firstLost === this.lastWinnable + 1;
  }

  record(step: number, verdict: Finding["verdict"]): void {
    if (verdict === "winnable") this.lastWinnable = Math.max(this.lastWinnable, step);
    else if (verdict === "unwinnable") this.firstLost = Math.min(this.firstLost, step);
    else this.undecided.push(step);
  }

  /** The step to search next: the last one, then the middle of the wider gap beside the undecided ones. */
  next(): number | undefined {
    const { lastWinnable, firstLost, last, undecided } = this;
    if (undecided.length >= MOST_UNDECIDED) return undefined;
    if (lastWinnable < last && last < firstLost && !undecided.includes(last)) return last;
    const open = undecided.filter((step) => lastWinnable < step && step < firstLost);
    const [below, above] = [Math.min(firstLost, ...open), Math.max(lastWinnable, ...open)];
    const [low, high] =
      below - lastWinnable >= firstLost - above ? [lastWinnable, below] : [above, firstLost];
    return high - low > 1 ? Math.floor((low + high) / 2) : undefined;
  }
}
