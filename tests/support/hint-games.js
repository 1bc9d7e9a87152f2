// Games played by following hints. They are searched for, so that no test depends on the network's weights.

import { routeOf } from "../../web/coach/route.ts";
import { movesOf } from "../../web/engine/lines.ts";
import { questions } from "../../web/engine/questions.ts";
import { engine, viewOf } from "./engine.js";

const PROMISING = 0.65;

/** The link at the start of each plan, then the link to the end. */
function followHints(start, autoplay) {
  const links = [start];
  for (let [plan] = questions.hint(start).plans; plan; [plan] = questions.hint(links.at(-1)).plans)
    links.push(routeOf(links.at(-1), plan, { runs: true, autoplay }).end);
  return links;
}

/** The first promising Maria deal that following hints wins. */
export function wonByHints(autoplay) {
  for (let seed = 1; ; seed++) {
    const deal = `game=maria&seed=${seed}`;
    const links = engine.hint(deal).chance > PROMISING ? followHints(deal, autoplay) : [deal];
    if (viewOf(links.at(-1)).status === "won") return { deal, links };
  }
}

/**
 * A game that follows hints but for one late move, which throws away most of its chance.
 * `blunder` counts from 1, and `win` is what the hints would have played in its place.
 */
export function thrownGame() {
  const { deal, links } = wonByHints(false);
  for (const link of links.slice(0, -2).reverse()) {
    const table = new engine.Table(link);
    for (const move of table.legalMoves()) {
      const { best, chance } = engine.judgeRetry(link, move);
      if (best - chance < 0.4) continue;
      table.play(move);
      const end = followHints(table.link(), false).at(-1);
      table.undo();
      if (viewOf(end).status === "won") continue;
      const before = movesOf(link).length;
      return { deal, moves: movesOf(end), blunder: before + 1, win: movesOf(links.at(-1)).slice(before) };
    }
  }
  throw new Error(`no one move throws ${deal} away`);
}
