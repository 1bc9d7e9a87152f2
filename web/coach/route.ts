/** A plan as this player will see it played, with their run shortcut and autoplay, and their place in it. */

import { arrangementOf } from "../engine/lines.ts";
import type { Plan, Step } from "../engine/solver.ts";
import { movesIn, type Table, withTable } from "../engine/table.ts";
import type { Link, Shift } from "../engine/types.ts";
import type { Game } from "../game/game.ts";
import type { Settings } from "../storage/settings.ts";
import type { Cancel } from "./coach.ts";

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
        const shifts = table.play(table.withFollowUp(step.moves, autoplay));
        autoplayed.push(...shifts.slice(movesIn(step.moves).length));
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

export interface Place {
  goal: Route["goal"];
  step: Step;
  /** Counted from 1. */
  number: number;
  steps: number;
}

interface Follower {
  /** Called at once for the position shown. */
  reached(place: Place): void;
  ended(how: "finished" | "strayed"): void;
}

/** Keeps the player's place for as long as they stay on the route, by whatever gesture. */
export function guide(game: Game, { goal, steps, stops }: Route, follower: Follower): Cancel {
  const arrive = (index: number): void => {
    const step = steps[index];
    if (step) follower.reached({ goal, step, number: index + 1, steps: steps.length });
    else {
      stopListening();
      follower.ended(index < 0 ? "strayed" : "finished");
    }
  };
  const place = (): number => stops.indexOf(arrangementOf(game.view));
  const stopListening = game.onChange(({ cause }) =>
    arrive(cause === "switched" || cause === "opened" ? -1 : place()),
  );
  arrive(place());
  return stopListening;
}
