/** A player who has done nothing for this long has left the table. */
const IDLE_MS = 5 * 60_000;

/** A stopwatch, which stops by itself unless it is told again to run before the player counts as idle. */
export class Clock {
  private banked = 0;
  private runningSince: number | undefined;

  get seconds(): number {
    const running = this.runningSince === undefined ? 0 : performance.now() - this.runningSince;
    return this.banked + Math.min(running, IDLE_MS) / 1000;
  }

  set seconds(seconds: number) {
    this.banked = seconds;
    if (this.runningSince !== undefined) this.runningSince = performance.now();
  }

  run(running: boolean): void {
    this.banked = this.seconds;
    this.runningSince = running ? performance.now() : undefined;
  }
}
