/** What the engine module answers in one go, with moves as values. */

import * as engine from "#wasm/engine";
import { readMoves } from "./moves.ts";
import type { Advice, Finding, Plan, Step } from "./solver.ts";
import type { Link, Move } from "./types.ts";

export const questions = {
  hint(link: Link): Advice {
    const { chance, plans } = engine.hint(link);
    return { chance, plans: plans.map(planOf) };
  },
  isDeadEnd: engine.isDeadEnd,
  robieReport: engine.robieReport,
  robiePlayOut: (link: Link): Move[] => readMoves(engine.robiePlayOut(link)),
  winnableRobieDeal: engine.winnableRobieDeal,
};

export function findingOf({ verdict, moves }: engine.Solution): Finding {
  return { verdict, moves: readMoves(moves) };
}

function planOf({ chance, clearlyWorse, steps, singleSteps }: engine.Plan): Plan {
  const stepOf = (step: engine.Step): Step => ({ ...step, moves: readMoves(step.moves) }) as Step;
  return { chance, clearlyWorse, steps: steps.map(stepOf), singleSteps: singleSteps.map(stepOf) };
}
