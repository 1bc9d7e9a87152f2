/** A stopwatch. */
export class Clock {
  private banked = 0;
  private runningSince: number | undefined;

  get seconds(): number {
    const running = this.runningSince === undefined ? 0 : performance.now() - this.runningSince;
    return this.banked + running / 1000;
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
