/** The solver's worker. It searches in slices, so that it can answer, rest or cancel between them. */

import init, { Solver } from "#wasm/engine";
import type { Reply, Request } from "./protocol.ts";
import { findingOf, questions } from "./questions.ts";

const SLICE_SECONDS = 0.025;

/** The latest runs, and it alone has a solver, which keeps the worker within the solver's memory cap. */
let searches: { id: number; link: string; secondsLeft: number }[] = [];
let solver: Solver | undefined;
let resting = false;
let sliceDue = false;
// A timer would be clamped to 4 ms or more.
const slices = new MessageChannel();

function reply(message: Reply): void {
  postMessage(message);
}

function setSearches(next: typeof searches): void {
  if (next.at(-1) !== searches.at(-1)) {
    solver?.free();
    solver = undefined;
  }
  searches = next;
}

function scheduleSlice(): void {
  if (searches.length === 0 || resting || sliceDue) return;
  sliceDue = true;
  slices.port2.postMessage(undefined);
}

slices.port1.onmessage = (): void => {
  const search = searches.at(-1);
  sliceDue = false;
  if (!search || resting) return;
  const started = performance.now();
  solver ??= new Solver(search.link);
  const solution = solver.advanceFor(Math.min(SLICE_SECONDS, search.secondsLeft));
  search.secondsLeft -= (performance.now() - started) / 1000;
  reply({ type: "working", peakBytes: solution.peakBytes });
  if (solution.done || search.secondsLeft <= 0) {
    reply({ type: "answer", id: search.id, answer: findingOf(solution) });
    setSearches(searches.slice(0, -1));
  }
  scheduleSlice();
};

function handle(request: Request): void {
  if (request.type === "rest") resting = request.resting;
  else if (request.type === "ask") {
    reply({ type: "answer", id: request.id, answer: questions[request.question](request.argument) });
  } else if (request.type === "search") {
    setSearches([...searches, { id: request.id, link: request.link, secondsLeft: request.seconds }]);
  } else setSearches(searches.filter(({ id }) => id !== request.id));
  scheduleSlice();
}

/** On a slow line the download can outlast the page's patience with silence. */
function load(): Promise<unknown> {
  const pulse = setInterval(() => reply({ type: "working", peakBytes: 0 }), 1000);
  return init().finally(() => clearInterval(pulse));
}

let ready: Promise<unknown> | undefined;
self.onmessage = ({ data }: MessageEvent<Request>): void => {
  ready ??= load();
  ready.then(() => handle(data)).catch((error: unknown) => reply({ type: "failed", error: String(error) }));
};
