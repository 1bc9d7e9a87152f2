/** Whether cards can be won: "Can I still win?", and the search for a winnable deal. */

import { linkWith } from "../engine/lines.ts";
import { gameInfo } from "../engine/rules.ts";
import type { Finding } from "../engine/solver.ts";
import type { Link } from "../engine/types.ts";
import { randomDeal } from "../game/openings.ts";
import { type Cancel, type Coach, type Effort, type Listener, pursue } from "./coach.ts";

/** Trying another shuffle is quicker than persisting with a hard one. */
const SECONDS_A_SHUFFLE = 0.4;

/** The deal is marked as helped when, and only when, the listener is told something. */
export function askVerdict(coach: Coach, effort: Effort, listener: Listener<Finding>): Cancel {
  return coach.search(effort, {
    ...listener,
    answer(finding) {
      if (finding.verdict !== "unknown") coach.game.noteHelp();
      listener.answer(finding);
    },
  });
}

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
