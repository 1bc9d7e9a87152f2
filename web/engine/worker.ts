/** The solver's worker. It works in slices, so that it can take a question, rest or cancel between them. */

import init from "#wasm/engine";
import { type Job, jobs } from "./jobs.ts";
import type { Reply, Request, Task } from "./protocol.ts";
import { questions } from "./questions.ts";

const MODULE = new URL("../../build/wasm/engine/engine_bg.wasm", import.meta.url);

interface QueuedTask {
  id: number;
  task: Task;
  begun?: Job<unknown> | undefined;
}

/** The latest first. */
let queue: QueuedTask[] = [];
let resting = false;
let sliceDue = false;
let memory: WebAssembly.Memory | undefined;
// A timer would be clamped to 4 ms or more.
const slices = new MessageChannel();

function reply(message: Reply): void {
  postMessage(message);
}

function fail(error: unknown): void {
  reply({ type: "failed", error: String(error) });
}

/** Someone is waiting for a question's answer, so it goes before any job, and never rests. */
function nextInQueue(): QueuedTask | undefined {
  return queue.find(({ task }) => "question" in task) ?? (resting ? undefined : queue[0]);
}

function begin(task: Task): Job<unknown> {
  const argument = task.argument as never;
  if ("question" in task)
    return { advance: () => ({ answer: questions[task.question](argument), done: true }), free() {} };
  // One search at a time keeps the worker within the memory cap. The others start afresh in their turn.
  if (searches(task)) queue.filter((other) => searches(other.task)).forEach(abandon);
  return jobs[task.job](argument);
}

function searches(task: Task): boolean {
  return "job" in task && (task.job === "search" || task.job === "hindsight");
}

function abandon(queued: QueuedTask): void {
  queued.begun?.free();
  queued.begun = undefined;
}

function drop(id: number): void {
  queue.filter((queued) => queued.id === id).forEach(abandon);
  queue = queue.filter((queued) => queued.id !== id);
}

function scheduleSlice(): void {
  if (sliceDue || !memory || !nextInQueue()) return;
  sliceDue = true;
  slices.port2.postMessage(undefined);
}

function slice(queued: QueuedTask): void {
  const { id, task } = queued;
  queued.begun ??= begin(task);
  const { answer, done } = queued.begun.advance();
  if (done) drop(id);
  reply({ type: "slice", id, answer, done, memoryBytes: memory?.buffer.byteLength ?? 0 });
}

slices.port1.onmessage = (): void => {
  const queued = nextInQueue();
  sliceDue = false;
  try {
    if (queued) slice(queued);
    scheduleSlice();
  } catch (error) {
    fail(error);
  }
};

self.onmessage = ({ data }: MessageEvent<Request>): void => {
  if (data.type === "start") queue.unshift(data);
  else if (data.type === "cancel") drop(data.id);
  else resting = data.resting;
  scheduleSlice();
};

/** Only bytes that arrive count as signs of life, so a slow line is waited for and a hung one is not. */
async function load(): Promise<void> {
  const response = await fetch(MODULE);
  const pulse = new WritableStream({ write: () => reply({ type: "downloading" }) });
  response.clone().body?.pipeTo(pulse).catch(fail);
  ({ memory } = await init({ module_or_path: response }));
  scheduleSlice();
}

load().catch(fail);
