/** The page's end of the solver's worker. A worker that fails is replaced at the next question. */

import { crewSize, searchTogether } from "./crew.ts";
import type { Answer, Cores, Finding, Order, Reply, Request, Solver } from "./solver.ts";
import type { jobs } from "./tasks.ts";
import type { Link } from "./types.ts";

/** A worker can be killed without any event, so this long a silence counts as its death. */
const SILENCE_MS = 10_000;
/** Wasm memory never shrinks, so an idle worker that has held this much is replaced. */
const HEAVY_BYTES = 48 * 1024 * 1024;
const IDLE_MS = 3000;

const JOBS: Record<keyof typeof jobs, true> = {
  review: true,
  coachGame: true,
  hindsight: true,
  search: true,
};

interface Pending {
  resolve(answer: unknown): void;
  reject(reason: unknown): void;
  progress?(soFar: unknown): void;
}

export class WorkerClient implements Solver {
  private worker: Worker | undefined;
  private readonly pending = new Map<number, Pending>();
  private lastId = 0;
  private heavy = false;
  private timer = 0;

  /** With a signal, the worker is ended at it. */
  constructor(until?: AbortSignal) {
    const rest = (): void => this.worker && this.start();
    document.addEventListener("visibilitychange", rest, until && { signal: until });
    until?.addEventListener("abort", () => this.stop(until.reason));
  }

  start(): void {
    this.post({ type: "rest", resting: document.hidden });
  }

  ask: Solver["ask"] = (name, argument, signal, progress) => {
    const task = { [name in JOBS ? "job" : "question"]: name, argument } as Order;
    const id = ++this.lastId;
    const cancel = (): void => this.cancel(id);
    return new Promise<Answer<typeof name>>((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener("abort", cancel);
      this.pending.set(id, { resolve, reject, progress });
      if (!this.worker) this.start();
      if (this.worker) this.post({ type: "start", id, task });
    }).finally(() => signal.removeEventListener("abort", cancel));
  };

  search(link: Link, seconds: number, signal: AbortSignal, cores: Cores = "one"): Promise<Finding> {
    if (cores === "one") return this.ask("search", { link, seconds }, signal);
    // What an earlier search left behind would count against the memory cap.
    if (this.heavy && this.pending.size === 0) this.stop();
    const size = crewSize(navigator.hardwareConcurrency || 1);
    const hire = (until: AbortSignal): Solver => new WorkerClient(until);
    return searchTogether({ size, lead: this, hire }, link, seconds, signal);
  }

  private cancel(id: number): void {
    const pending = this.pending.get(id);
    if (!pending) return;
    this.pending.delete(id);
    this.post({ type: "cancel", id });
    pending.reject(new DOMException("cancelled", "AbortError"));
  }

  private post(request: Request): void {
    try {
      this.worker ??= this.spawn();
      this.worker.postMessage(request);
      // Asking again is no sign of life, so it must not put off the deadline.
      if (request.type !== "start" || this.pending.size === 1) this.watch();
    } catch (error) {
      this.stop(error);
    }
  }

  private spawn(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => this.receive(data);
    worker.onerror = (event): void => {
      event.preventDefault();
      this.stop(new Error("the worker failed"));
    };
    return worker;
  }

  private receive(reply: Reply): void {
    if (reply.type === "failed") this.stop(new Error(reply.error));
    else if (reply.type === "slice") {
      const pending = this.pending.get(reply.id);
      this.heavy ||= reply.memoryBytes > HEAVY_BYTES;
      if (reply.done) {
        this.pending.delete(reply.id);
        pending?.resolve(reply.answer);
      } else pending?.progress?.(reply.answer);
    }
    this.watch();
  }

  private watch(): void {
    clearTimeout(this.timer);
    const restart = (): void => {
      this.stop();
      this.start();
    };
    if (this.pending.size === 0) {
      if (this.heavy) this.timer = window.setTimeout(restart, IDLE_MS);
    } else if (!document.hidden) {
      this.timer = window.setTimeout(() => this.stop(new Error("the worker fell silent")), SILENCE_MS);
    }
  }

  private stop(reason?: unknown): void {
    clearTimeout(this.timer);
    this.worker?.terminate();
    this.worker = undefined;
    this.heavy = false;
    for (const { reject } of this.pending.values()) reject(reason);
    this.pending.clear();
  }
}
