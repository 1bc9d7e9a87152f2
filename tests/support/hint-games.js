// Games played by following hints. They are searched for, so that no test depends on the network's weights.

import { readFileSync } from "node:fs";
import { routeOf } from "../../web/coach/route.ts";
import { linkWith } from "../../web/engine/lines.ts";
import { questions } from "../../web/engine/tasks.ts";
import { engine, viewOf, withTable } from "./engine.js";

const SEEDS = 30;
const puzzles = JSON.parse(readFileSync(new URL("../../data/puzzles.json", import.meta.url)));

const movesOf = (link) => withTable(link, (table) => table.moves().split("."));

/** The link at the start of each plan, then the link to the end. */
function followHints(start, autoplay) {
  const links = [start];
  for (let [plan] = questions.hint(start).plans; plan; [plan] = questions.hint(links.at(-1)).plans)
    links.push(routeOf(links.at(-1), plan, { runs: true, autoplay }).end);
  return links;
}

/** A Maria deal that following hints wins. The most promising are tried first. */
export function wonByHints(autoplay) {
  const deals = Array.from({ length: SEEDS }, (_, index) => `game=maria&seed=${index + 1}`);
  const rated = deals.map((deal) => ({ deal, chance: engine.hint(deal).chance }));
  for (const { deal } of rated.sort((a, b) => b.chance - a.chance)) {
    const links = followHints(deal, autoplay);
    if (viewOf(links.at(-1)).status === "won") return { deal, links };
  }
  throw new Error(`hints win none of the first ${SEEDS} deals`);
}

/**
 * A game with a sure win, until one move throws it away. `blunder` counts from 1, and `win` could
 * have been played in its place. The puzzles are endings that have such a move.
 */
export function thrownGame() {
  for (const { link } of puzzles) {
    const table = new engine.Table(link);
    const loses = (move) => {
      const { best, chance } = engine.judgeRetry(link, move);
      return best === 1 && chance === 0;
    };
    const blunder = table.legalMoves().find(loses);
    table.free();
    // The play that led to the puzzle must hold no rival for the top of the review.
    if (!blunder || engine.review(link).mistakes.some(({ cost }) => cost > 0.9)) continue;
    const end = followHints(linkWith(link, blunder), false).at(-1);
    const win = engine.hint(link).plan.split(".");
    return { deal: viewOf(link).deal.link, moves: movesOf(end), blunder: movesOf(link).length + 1, win };
  }
  throw new Error("no one move throws any puzzle away");
}
