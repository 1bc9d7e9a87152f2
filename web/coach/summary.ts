/** What a review's figures come to, as codes for the page to put into words. */

import type { Analysis, Hindsight } from "../engine/solver.ts";
import type { Standing } from "./review.ts";

/** Luck or cost, summed over a game, that is worth remarking on. */
const TELLING = 0.15;
const SLIM_CHANCE = 0.1;

export type Headline =
  | "wonWell"
  | "wonAnyway"
  | "soundSoFar"
  | "slipsSoFar"
  | "hopelessDeal"
  | "unlucky"
  | "gaveUpEarly"
  | "smallSlips"
  | "unluckyAndSlips"
  | "choices";

export function headlineOf(
  { chances, offered, luck, cost, mistakes }: Analysis,
  standing: Standing,
): Headline {
  const sound = mistakes.length === 0;
  if (standing === "won") return sound && cost < 2 * TELLING ? "wonWell" : "wonAnyway";
  if (standing === "underWay") return sound ? "soundSoFar" : "slipsSoFar";
  if (!sound) return -luck > cost ? "unluckyAndSlips" : "choices";
  if (cost >= TELLING && cost > -luck) return "smallSlips";
  if ((chances.at(-1) ?? 0) >= SLIM_CHANCE) return "gaveUpEarly";
  return offered < SLIM_CHANCE ? "hopelessDeal" : "unlucky";
}

export function drawsOf({ luck }: Analysis): "kind" | "even" | "unkind" {
  return Math.abs(luck) < SLIM_CHANCE / 2 ? "even" : luck > 0 ? "kind" : "unkind";
}

export type Conclusion =
  | { code: "stillWinnable" }
  | { code: "neverWinnable" }
  | { code: "losingMove"; move: number }
  /** A win is known after move `from`, and none after it. `to` is the first that is proved lost. */
  | { code: "lastWin"; from: number; to: number | undefined; suspect: number | undefined }
  | { code: "noWinFound"; to: number | undefined };

/** Where proof leaves a gap, the fair review's costliest mistake inside it is the suspect. */
export function conclusionOf(
  { lastWinnable, firstLost }: Hindsight,
  moves: number,
  review?: Analysis,
): Conclusion {
  if (lastWinnable === moves) return { code: "stillWinnable" };
  if (firstLost === 0) return { code: "neverWinnable" };
  if (lastWinnable === undefined) return { code: "noWinFound", to: firstLost };
  if (firstLost === lastWinnable + 1) return { code: "losingMove", move: firstLost };
  const suspect = review?.mistakes.find(({ move }) => lastWinnable < move && move <= (firstLost ?? moves));
  return { code: "lastWin", from: lastWinnable, to: firstLost, suspect: suspect?.move };
}
