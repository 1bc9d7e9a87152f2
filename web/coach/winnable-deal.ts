/** Finds a winnable deal of a game that has no list of them. */

import { gameInfo } from "../engine/rules.ts";
import type { Link } from "../engine/types.ts";
import { randomDeal } from "../game/openings.ts";
import { type Cancel, type Coach, type Listener, pursue } from "./coach.ts";

/** Trying another shuffle is quicker than persisting with a hard one. */
const SECONDS_A_SHUFFLE = 0.4;

export function findWinnable(coach: Coach, game: string, redeals: string, listener: Listener<Link>): Cancel {
  return pursue(async (signal) => {
    if (gameInfo(game).pureChance) return coach.solver.ask("winnableRobieDeal", redeals, signal);
    for (;;) {
      const deal = randomDeal(game, redeals);
      const finding = await coach.solver.search(deal, SECONDS_A_SHUFFLE, signal);
      if (finding.verdict !== "winnable") continue;
      coach.oracle.learn(deal, finding);
      return deal;
    }
  }, listener);
}
