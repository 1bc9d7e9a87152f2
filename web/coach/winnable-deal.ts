/** Finds a winnable deal by searching. */

import { linkWith } from "../engine/lines.ts";
import { gameInfo } from "../engine/rules.ts";
import type { Link } from "../engine/types.ts";
import { randomDeal } from "../game/openings.ts";
import { type Cancel, type Coach, type Listener, pursue } from "./coach.ts";

/** Trying another shuffle is quicker than persisting with a hard one. */
const SECONDS_A_SHUFFLE = 0.4;

/** For a game that has no list of them. */
export function findWinnable(coach: Coach, game: string, redeals: string, listener: Listener<Link>): Cancel {
  return pursue(async (signal) => {
    if (gameInfo(game).pureChance) return coach.solver.ask("winnableRobieDeal", redeals, signal);
    for (;;) {
      const deal = randomDeal(game, redeals);
      const finding = await coach.solver.search(deal, SECONDS_A_SHUFFLE, signal);
      if (finding.verdict !== "winnable") continue;
      coach.verdicts.addWin(linkWith(deal, finding.moves));
      return deal;
    }
  }, listener);
}
