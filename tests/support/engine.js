// The wasm modules and the test vectors, for tests that run in Node.

import { readFileSync } from "node:fs";
import * as engine from "#wasm/engine";
import * as reader from "#wasm/reader";
import * as rules from "#wasm/table";
import { vectors } from "../../scripts/lib/vectors.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));

engine.initSync({ module: read("build/wasm/engine/engine_bg.wasm") });
reader.initSync({ module: read("build/wasm/reader/reader_bg.wasm") });
rules.initSync({ module: read("build/wasm/table/table_bg.wasm") });

export { engine, reader, rules, vectors };

export function fixture(name) {
  return read(`tests/fixtures/${name}`).toString();
}

/** A Maria deal and a line that wins it. */
export const DEAL = "game=maria&seed=2";
export const LINE = vectors("maria-200")[1].win.split(".");

/** A Maria deal with aces on top of two columns and the stock. */
export const ONE = "game=maria&seed=1";

export const ROBIE_ENDED = `game=robie&seed=7&moves=${"d.".repeat(52)}`;

export function linkAfter(count) {
  return `${DEAL}&moves=${LINE.slice(0, count).join(".")}`;
}

/** A deal whose first column ends in these cards, with the other cards in the order of a new deck. */
export function dealEndingIn(game, ...faces) {
  const { columns, cards } = rules.games().find(({ id }) => id === game);
  const rest = Array.from(
    { length: cards },
    (_, at) => "KQJT98765432A"[at % 13] + "CDHS"[Math.floor(at / 13) % 4],
  );
  for (const face of faces) rest.splice(rest.lastIndexOf(face), 1);
  for (const [at, face] of faces.entries()) rest.splice((4 - faces.length + at) * columns, 0, face);
  return `game=${game}&cards=${rest.join("")}`;
}

export function withTable(link, use) {
  const table = new engine.Table(link);
  const result = use(table);
  table.free();
  return result;
}

export function viewOf(link) {
  return withTable(link, (table) => table.view());
}

/** The search is cut off by positions, so that no answer depends on the machine. */
export function solution(link, positions = 30_000_000) {
  const solver = new engine.Solver(link);
  const found = solver.advance(positions);
  solver.free();
  return found;
}

/** What each pile's `data-cards` should hold. */
export function cardsOf(link) {
  return Object.fromEntries(
    viewOf(link).piles.map(({ id, cards }) => [id, cards.map(({ face }) => face).join(" ")]),
  );
}

/** How many moves of the line can be made before the next one sets off the automatic finish. */
export function movesBeforeFinish(deal = DEAL, line = LINE) {
  const table = new rules.Table(deal);
  return line.findIndex((move) => table.play(table.withFollowUp(move, false)).length > 1);
}

/** The same win, with a card moved to another column and back. */
export function withDetour(link, line) {
  const table = new engine.Table(link);
  for (const [index, next] of line.entries()) {
    for (const move of table.legalMoves().filter((legal) => /^t\d+-t/.test(legal))) {
      const back = move.split("-").reverse().join("-");
      table.play(move);
      if (table.legalMoves().includes(back)) return line.toSpliced(index, 0, move, back);
      table.undo();
    }
    table.play(next);
  }
  throw new Error("no move along the line can be taken back");
}

export function seededRandom(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** A Maria position with moves left, none of which leads anywhere. */
export function deadEnd() {
  for (let seed = 1; ; seed++) {
    const table = new engine.Table(`game=maria&seed=${seed}&moves=${"d.".repeat(67)}d`);
    const progress = () => table.legalMoves().find((move) => /w|f/.test(move));
    while (progress()) table.play(progress());
    if (engine.isDeadEnd(table.link())) return table.link();
  }
}
