/** The solver's worker. It searches in slices, so that it can answer, rest or cancel between them. */

import init, { hint, isDeadEnd, robiePlayOut, robieReport, Solver, winnableRobieDeal } from "#wasm/engine";
import { reasonOf } from "../words.ts";
import type { Answers, Reply, Request } from "./protocol.ts";

const SLICE_SECONDS = 0.025;

const questions: { [Question in keyof Answers]: (argument: string) => Answers[Question] } = {
  hint,
  isDeadEnd,
  robieReport,
  robiePlayOut,
  winnableRobieDeal,
};

/** One at a time, which keeps the worker within the solver's memory cap. */
let search: { id: number; solver: Solver; secondsLeft: number } | undefined;
let resting = false;
let sliceDue = false;
// A timer would be clamped to 4 ms or more.
const slices = new MessageChannel();

function reply(message: Reply): void {
  postMessage(message);
}

function endSearch(): void {
  search?.solver.free();
  search = undefined;
}

function scheduleSlice(): void {
  if (!search || resting || sliceDue) return;
  sliceDue = true;
  slices.port2.postMessage(undefined);
}

slices.port1.onmessage = (): void => {
  sliceDue = false;
  if (!search || resting) return;
  const started = performance.now();
  const solution = search.solver.advanceFor(Math.min(SLICE_SECONDS, search.secondsLeft));
  search.secondsLeft -= (performance.now() - started) / 1000;
  reply({ type: "working", peakBytes: solution.peakBytes });
  if (solution.done || search.secondsLeft <= 0) {
    reply({ type: "answer", id: search.id, answer: solution });
    endSearch();
  }
  scheduleSlice();
};

function handle(request: Request): void {
  if (request.type === "rest") resting = request.resting;
  else if (request.type === "ask") {
    reply({ type: "answer", id: request.id, answer: questions[request.question](request.argument) });
  } else if (request.type === "search") {
    endSearch();
    search = { id: request.id, solver: new Solver(request.link), secondsLeft: request.seconds };
  } else if (request.id === search?.id) endSearch();
  scheduleSlice();
}

const ready = init();
self.onmessage = ({ data }: MessageEvent<Request>): void => {
  ready
    .then(() => handle(data))
    .catch(
      (error: unknown) => "id" in data && reply({ type: "failed", id: data.id, reason: reasonOf(error) }),
    );
};
