/** Whether positions can be won. It sees the hidden cards, and remembers what it has found out. */

import { dealOf, linkWith, playsOnFrom } from "../engine/links.ts";
import type { Finding, Solver } from "../engine/solver.ts";
import type { Position } from "../engine/table.ts";
import type { Link } from "../engine/types.ts";

const REMEMBERED = 12;

export class Oracle {
  /** Links to won games, and to positions proved lost, the latest first. */
  private wins: Link[] = [];
  private losses: Link[] = [];

  constructor(private readonly solver: Solver) {}

  /** What is known without a search. */
  recall(position: Position): Finding | undefined {
    const { link, view } = position;
    if (this.losses.some((lost) => playsOnFrom(link, lost))) return { verdict: "unwinnable", moves: [] };
    for (const win of this.wins) {
      const moves = dealOf(win).link === view.deal.link ? position.winAlong(win) : undefined;
      if (moves) return { verdict: "winnable", moves };
    }
    return undefined;
  }

  async find(position: Position, seconds: number, signal: AbortSignal): Promise<Finding> {
    return this.recall(position) ?? this.search(position.link, seconds, signal);
  }

  async search(link: Link, seconds: number, signal: AbortSignal): Promise<Finding> {
    const finding = await this.solver.search(link, seconds, signal);
    if (finding.verdict === "winnable")
      this.wins = [linkWith(link, finding.moves), ...this.wins].slice(0, REMEMBERED);
    if (finding.verdict === "unwinnable") this.losses = [link, ...this.losses].slice(0, REMEMBERED);
    return finding;
  }
}
