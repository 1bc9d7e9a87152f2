/** Whether positions can be won. It sees the hidden cards, and remembers what it has found out. */

import type { Solution } from "#wasm/engine";
import type { Inspection } from "../game/session.ts";
import type { WorkerClient } from "./worker-client.ts";

export type Finding = Pick<Solution, "verdict" | "moves">;

const REMEMBERED = 12;

export class Oracle {
  /** Links to won games, and to positions proved lost, the latest first. */
  private wins: string[] = [];
  private losses: string[] = [];

  constructor(private readonly worker: WorkerClient) {}

  /** What is known without a search. */
  recall(table: Inspection): Finding | undefined {
    const link = table.link();
    if (this.losses.some((lost) => link === lost || link.startsWith(withMoves(lost, "")))) {
      return { verdict: "unwinnable", moves: "" };
    }
    const deal = `${link.split("&moves=")[0]}&moves=`;
    for (const win of this.wins) {
      const moves = win.startsWith(deal) ? table.winAlong(win) : undefined;
      if (moves) return { verdict: "winnable", moves };
    }
    return undefined;
  }

  async find(table: Inspection, seconds: number, signal: AbortSignal): Promise<Finding> {
    return this.recall(table) ?? this.search(table.link(), seconds, signal);
  }

  async search(link: string, seconds: number, signal: AbortSignal): Promise<Finding> {
    const finding = await this.worker.search(link, seconds, signal);
    if (finding.verdict === "winnable")
      this.wins = [withMoves(link, finding.moves), ...this.wins].slice(0, REMEMBERED);
    if (finding.verdict === "unwinnable") this.losses = [link, ...this.losses].slice(0, REMEMBERED);
    return finding;
  }
}

function withMoves(link: string, moves: string): string {
  return `${link}${link.includes("&moves=") ? "." : "&moves="}${moves}`;
}
