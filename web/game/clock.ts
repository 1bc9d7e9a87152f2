/** A player who has done nothing for this long has left the table. */
const IDLE_MS = 5 * 60_000;

/** A stopwatch, which stops by itself unless it is told again to run before the player counts as idle. */
export class Clock {
  private runningSince: number | undefined;

  constructor(private banked: number) {}

  /** To the tenth. */
  get seconds(): number {
    return Math.round(this.exact * 10) / 10;
  }

  run(running: boolean): void {
    this.banked = this.exact;
    this.runningSince = running ? performance.now() : undefined;
  }

  private get exact(): number {
    const running = this.runningSince === undefined ? 0 : performance.now() - this.runningSince;
    return this.banked + Math.min(running, IDLE_MS) / 1000;
  }
}
