/** Whether positions can be won. It sees the hidden cards, and remembers what it has found out. */

import { arrangementOf, linkWith, playsOnFrom } from "../engine/lines.ts";
import { dealOf } from "../engine/links.ts";
import { winAlong } from "../engine/reader.ts";
import type { Cores, Finding, Solver } from "../engine/solver.ts";
import { type Position, viewOf } from "../engine/table.ts";
import type { Link } from "../engine/types.ts";

const REMEMBERED = 12;

export class Oracle {
  /** Links to won games, and positions proved lost, the latest first. */
  private wins: Link[] = [];
  private losses: { link: Link; arrangement: string }[] = [];

  constructor(private readonly solver: Solver) {}

  /** What is known without a search. */
  recall(position: Position): Finding | undefined {
    const { link, view } = position;
    if (this.knowsLost(link, [arrangementOf(view)])) return { verdict: "unwinnable", moves: "" };
    for (const win of this.wins) {
      const moves = dealOf(win).link === view.deal.link ? winAlong(link, win) : undefined;
      if (moves !== undefined) return { verdict: "winnable", moves };
    }
    return undefined;
  }

  /** Whether a link's moves, or the arrangements on their way, pass through a position proved lost. */
  knowsLost(link: Link, arrangements: string[]): boolean {
    return this.losses.some(
      (lost) => arrangements.includes(lost.arrangement) || playsOnFrom(link, lost.link),
    );
  }

  async find(position: Position, seconds: number, signal: AbortSignal, cores?: Cores): Promise<Finding> {
    const { link } = position;
    const known = this.recall(position);
    if (known) return known;
    const finding = await this.solver.search(link, seconds, signal, cores);
    // What the player will never be shown must not colour a hint.
    signal.throwIfAborted();
    this.learn(link, finding);
    return finding;
  }

  learn(link: Link, { verdict, moves }: Finding): void {
    if (verdict === "winnable") this.wins = [linkWith(link, moves), ...this.wins].slice(0, REMEMBERED);
    if (verdict === "unwinnable")
      this.losses = [{ link, arrangement: arrangementOf(viewOf(link)) }, ...this.losses].slice(0, REMEMBERED);
  }
}
