import { linkAfter } from "../engine/reader.ts";
import type { Analysis } from "../engine/solver.ts";
import type { Link } from "../engine/types.ts";
import { isOwnDeal } from "./counting.ts";
import type { Game } from "./game.ts";

/** The least cost of a mistake that comes back as a puzzle. */
const BIG_MISTAKE = 0.1;

/** Keeps a review's accuracy and its biggest mistake, if the game was the player's own. */
export function noteReview({ save, records }: Game, link: Link, analysis: Analysis): void {
  const { deal, kind, playedAt } = save;
  const { changes, accuracy, mistakes } = analysis;
  if (!isOwnDeal(save) || changes.length === 0) return;
  const big = mistakes.find(({ cost }) => cost >= BIG_MISTAKE);
  const review = {
    moves: changes.length,
    accuracy: Math.round(accuracy),
    ...(big && { mistake: linkAfter(link, big.move - 1) }),
  };
  records.addResult({ deal, kind, playedAt, score: 0, wins: [], review });
}
