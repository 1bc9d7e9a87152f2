/** What the engine module answers in one go, with moves as values. */

import * as engine from "#wasm/engine";
import { readMoves, writeMoves } from "./moves.ts";
import type { Plan, Questions, Step } from "./solver.ts";

export const questions: Questions = {
  hint(link) {
    const { chance, plans } = engine.hint(link);
    return { chance, plans: plans.map(planOf) };
  },
  judgeRetry: ({ link, moves }) => engine.judgeRetry(link, writeMoves(moves)),
  isDeadEnd: engine.isDeadEnd,
  blockage: engine.blockage,
  robieReport: engine.robieReport,
  robiePlayOut: (link) => readMoves(engine.robiePlayOut(link)),
  winnableRobieDeal: engine.winnableRobieDeal,
};

export function planOf({ chance, clearlyWorse, goal, steps, singleSteps }: engine.Plan): Plan {
  const stepOf = (step: engine.Step): Step => ({ ...step, moves: readMoves(step.moves) }) as Step;
  return { chance, clearlyWorse, goal, steps: steps.map(stepOf), singleSteps: singleSteps.map(stepOf) };
}
