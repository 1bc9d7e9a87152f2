/** A plan as this player will see it played, with their run shortcut and autoplay. */

import { arrangementOf } from "../engine/lines.ts";
import type { Plan, Step } from "../engine/solver.ts";
import { type Table, withTable } from "../engine/table.ts";
import type { Link, Shift } from "../engine/types.ts";
import type { Settings } from "../storage/formats.ts";

export type Habits = Pick<Settings, "runs" | "autoplay">;

export interface Route {
  goal: Plan["goal"];
  steps: Step[];
  /** The arrangement before each step, and after the last. */
  stops: string[];
  end: Link;
}

/** Steps that autoplay makes are left out. If it takes a card that the plan needs, the route ends there. */
export function routeOf(start: Link, plan: Plan, { runs, autoplay }: Habits): Route {
  return withTable(start, (table) => {
    const [steps, stops] = [[] as Step[], [arrangementOf(table.view)]];
    const autoplayed: Shift[] = [];
    for (const step of runs ? plan.steps : plan.singleSteps) {
      const made = autoplayed.findIndex(({ move, card }) => move === step.move && card?.face === step.card);
      if (made >= 0) autoplayed.splice(made, 1);
      else if (fits(table, step)) {
        autoplayed.push(...table.play(table.withFollowUp(step.moves, autoplay)).slice(step.moves.length));
        steps.push(step);
        stops.push(arrangementOf(table.view));
      } else break;
    }
    return { goal: plan.goal, steps, stops, end: table.link };
  });
}

/** Whether the cards are where the step expects them. */
function fits(table: Table, { from, to, count, card, onto }: Step): boolean {
  const { piles, status } = table.view;
  const faceIn = (pile: string, depth: number): string | undefined =>
    piles.find(({ id }) => id === pile)?.cards.at(-depth)?.face;
  if (card === undefined) return status === "playing";
  const inPlace = faceIn(from, count) === card && faceIn(to, 1) === onto;
  return inPlace && "moves" in table.planCarry({ pile: from, count }, to);
}
