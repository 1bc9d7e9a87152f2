/** Which puzzle to offer: the next, the day's, or one of the player's own mistakes. */

import { readPlainLink } from "../engine/links.ts";
import { games } from "../engine/rules.ts";
import type { Records } from "../storage/records.ts";
import type { OldMistake } from "./activity.ts";
import { today } from "./daily.ts";
import { puzzlesOf } from "./exercises.ts";
import { mistakeSolved, puzzleSolved } from "./milestones.ts";

/** How far ahead the next puzzle is, for a player who has needed no answer. */
const STRIDE = 8;
/** A prime, so that each puzzle has its day before any has two. */
const DAILY_STEP = 97;

export type PuzzleState = "solved" | "shown" | "open";

/** One for each of a game's puzzles, in order. */
export async function puzzleStates(records: Records, game: string): Promise<PuzzleState[]> {
  const [puzzles, reached] = await Promise.all([puzzlesOf(game), records.milestones()]);
  return puzzles.map((_, index) => {
    if (reached.has(puzzleSolved(game, index + 1))) return "solved";
    return reached.has(puzzleSolved(game, index + 1, true)) ? "shown" : "open";
  });
}

/** A stride past the hardest that was solved unaided, or less if the answer was needed on the way there. */
export function nextPuzzle(states: PuzzleState[]): number | undefined {
  const best = states.lastIndexOf("solved") + 1;
  const tooHard = states.indexOf("shown", best) + 1 || Infinity;
  const aim = best && Math.min(best + STRIDE, (best + tooHard) / 2);
  const open = states.flatMap((state, index) => (state === "open" ? index + 1 : []));
  return open.sort((a, b) => Math.abs(a - aim) - Math.abs(b - aim))[0];
}

export function dailyPuzzle(count: number, day: number = today()): number {
  return ((day * DAILY_STEP) % count) + 1;
}

/** The unsolved big mistakes of games that ended before today, the latest first. */
export async function oldMistakes(records: Records, day: number = today()): Promise<OldMistake[]> {
  const reached = await records.milestones();
  const results = await Promise.all(games().map(({ id }) => records.results(id)));
  const mistakes = results.flat().flatMap(({ review, playedAt, lostAt, wins }): OldMistake[] => {
    const [link, decidedAt] = [review?.mistake, lostAt ?? wins[0]?.at];
    if (!link || decidedAt === undefined || today(new Date(playedAt)) >= day) return [];
    const milestone = mistakeSolved(decidedAt);
    // An imported link has not been checked.
    if (reached.has(milestone) || !readPlainLink(link)) return [];
    return [{ name: "mistake", link, playedAt, milestone }];
  });
  return mistakes.sort((a, b) => b.playedAt - a.playedAt);
}
