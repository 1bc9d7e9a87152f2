/** The solver's worker. It works in slices, so that it can take a question, rest or cancel between them. */

import init from "#wasm/engine";
import type { Reply, Request } from "./solver.ts";
import { type Job, jobs, questions } from "./tasks.ts";

const MODULE = new URL("../../build/wasm/engine/engine_bg.wasm", import.meta.url);

type QueuedTask = Extract<Request, { type: "start" }> & { begun?: Job };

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

function advance(queued: QueuedTask): { answer: unknown; done: boolean } {
  const { task } = queued;
  if ("question" in task) return { answer: questions[task.question](task.argument as never), done: true };
  // One search at a time keeps the worker within the memory cap. The others start afresh in their turn.
  if (searches(queued) && !queued.begun) queue.filter(searches).forEach(abandon);
  queued.begun ??= jobs[task.job](task.argument as never);
  const answer = queued.begun.advance();
  return { answer, done: answer.done };
}

function searches({ task }: QueuedTask): boolean {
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

slices.port1.onmessage = (): void => {
  const queued = nextInQueue();
  sliceDue = false;
  if (!queued) return;
  try {
    const { answer, done } = advance(queued);
    if (done) drop(queued.id);
    reply({ type: "slice", id: queued.id, answer, done, memoryBytes: memory?.buffer.byteLength ?? 0 });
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
