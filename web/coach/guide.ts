/** Keeps the player's place in a route for as long as they stay on it, by whatever gesture. */

import { arrangementOf } from "../engine/lines.ts";
import type { Step } from "../engine/solver.ts";
import type { Game } from "../game/game.ts";
import type { Cancel } from "./coach.ts";
import type { Route } from "./route.ts";

export interface Place {
  goal: Route["goal"];
  step: Step;
  /** Counted from 1. */
  number: number;
  steps: number;
}

export interface Follower {
  /** Called at once for the position shown. */
  reached(place: Place): void;
  ended(how: "finished" | "strayed"): void;
}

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
