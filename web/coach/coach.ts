/** What the kinds of help share: the worker, and the rule that an answer about an older position is dropped. */

import type { App } from "../app.ts";
import { say } from "../shell/notice.ts";
import { Oracle } from "./oracle.ts";
import { WorkerClient } from "./worker-client.ts";

export type Task = (signal: AbortSignal) => Promise<void>;

export class Coach {
  readonly worker = new WorkerClient();
  readonly oracle = new Oracle(this.worker);
  private position = new AbortController();

  constructor(readonly app: App) {
    app.session.onChange(() => {
      this.position.abort();
      this.position = new AbortController();
    });
  }

  /** Runs a task that is cancelled when the position changes. Returns a function that cancels it sooner. */
  help(task: Task, onFailure: () => void = () => this.apologise()): () => void {
    const controller = new AbortController();
    const cancel = (): void => controller.abort();
    this.position.signal.addEventListener("abort", cancel);
    task(controller.signal).catch((error: unknown) => {
      const cancelled = error instanceof DOMException && error.name === "AbortError";
      if (!cancelled && !controller.signal.aborted) onFailure();
    });
    return cancel;
  }

  /** Calls a listener now and at each new position. */
  atEachPosition(listener: () => void): void {
    this.app.session.onChange(listener);
    listener();
  }

  private apologise(): void {
    this.app.panel.close();
    say("Help is unavailable just now. You can play on.");
  }
}
