// Drives the game layer at random, beside a model that keeps nothing but lists of moves.

import { expect, test } from "vitest";
import { DEAL, LINE, linkAfter, movesBeforeFinish, seededRandom, withTable } from "../support/engine.js";
import { sitDown } from "../support/game.js";

const LINKS = [
  DEAL,
  "game=maria&seed=3",
  "game=robie&seed=7",
  "game=robie&seed=8&redeals=6",
  "game=streets&seed=1",
];
const SHARED = [linkAfter(12), linkAfter(movesBeforeFinish()), "game=robie&seed=7&moves=d.d"];

/** The links of every step that undo and redo reach. */
class Steps {
  constructor(links, cursor = links.length - 1, first = 0) {
    Object.assign(this, { links, cursor, first });
  }
  static of(link) {
    const [deal, moves] = link.split("&moves=");
    const links = [deal];
    for (const move of moves?.split(".") ?? []) links.push(extended(links.at(-1), move));
    return new Steps(links);
  }
  get link() {
    return this.links[this.cursor];
  }
  push(link) {
    this.links = [...this.links.slice(0, ++this.cursor), link];
  }
  seek(cursor) {
    this.cursor = Math.max(this.first, Math.min(this.last ?? this.links.length - 1, cursor));
  }
  /** The steps between the restarts on either side. */
  replay() {
    const atDeal = (link) => !link.includes("&moves=");
    const next = this.links.findIndex((link, index) => index > this.cursor && atDeal(link));
    const first = this.links.findLastIndex((link, index) => index <= this.cursor && atDeal(link));
    const replay = new Steps(this.links, this.cursor, Math.max(this.first, first));
    return Object.assign(replay, { last: next < 0 ? undefined : next - 1 });
  }
}

function extended(link, moves) {
  return `${link}${link.includes("&moves=") ? "." : "&moves="}${moves}`;
}

test.each([1, 2, 3, 4])("what is shown equals a replay, and no game counts twice (seed %i)", async (seed) => {
  const random = seededRandom(seed);
  const pick = (items) => items[random(items.length)];
  const { game, open, deal, figures } = await sitDown();
  const own = new Map(LINKS.map((link) => [link, Steps.of(link)]));
  const begun = new Set();
  let [attempt, practice, replay] = [own.get(DEAL)];
  const playable = () => practice ?? attempt;
  const shown = () => replay ?? playable();
  const enter = (steps) => {
    [attempt, practice, replay] = [steps];
  };
  const isOwn = () => [...own.values()].includes(attempt);
  const restart = (steps) => steps.link.includes("&moves=") && steps.push(steps.links[0]);
  const statusOf = (link) => withTable(link, (table) => table.view().status);

  const move = (choose) => {
    const { link } = shown();
    const chosen = withTable(link, (table) => choose(table.legalMoves()));
    if (!chosen) return;
    expect(game.play([chosen])).toBe(replay ? "watching" : "played");
    if (replay) return;
    playable().push(
      extended(
        link,
        withTable(link, (table) => table.withFollowUp(chosen, false)),
      ),
    );
    if (!practice && isOwn()) begun.add(attempt);
  };
  const seek = (command, distance) => {
    command();
    shown().seek(shown().cursor + distance);
  };
  const commands = [
    ...Array(4).fill(() => move(pick)),
    () => {
      for (let draws = 0; draws < 30; draws++) move((legal) => legal.find((each) => /f|d|r/.test(each)));
    },
    () => {
      if (shown().link === DEAL && !replay)
        for (const next of LINE) move((legal) => legal.length > 0 && next);
    },
    () => seek(() => game.undo(), -1),
    () => seek(() => game.redo(), 1),
    () => seek(() => game.seek(game.view.cursor - 9), -9),
    async () => {
      await game.restart();
      if (replay || practice) shown().seek(0);
      else if (isOwn()) restart(attempt);
      else {
        enter(own.get(attempt.links[0]));
        if (statusOf(attempt.link) !== "playing") restart(attempt);
      }
    },
    () => {
      game.watch();
      replay = playable().replay();
    },
    () => {
      game.takeOver();
      if (!replay || statusOf(replay.link) === "won") return;
      playable().seek(replay.cursor);
      replay = undefined;
    },
    ...Array(2).fill(() => {
      game.leave();
      [practice, replay] = [replay && practice];
    }),
    () => {
      const link = pick(SHARED);
      game.practise(link);
      [practice, replay] = [Steps.of(link)];
      practice.first = practice.cursor;
    },
    async () => {
      const link = pick([...LINKS, ...SHARED]);
      await pick([open, deal])(link);
      enter(own.get(link) ?? Steps.of(link));
    },
    () => pick([() => game.noteHelp(), () => game.noteHint(), () => game.noteDeadEnd()])(),
  ];

  for (let step = 0; step < 300; step++) {
    await pick(commands)();
    expect(game.mode).toBe(replay ? "replay" : practice ? "practice" : "play");
    expect(game.position.link).toBe(shown().link);
    expect(game.view.piles).toEqual(withTable(shown().link, (table) => table.view().piles));
    if (step % 20 < 19) continue;
    const totals = await Promise.all(["maria", "robie", "streets"].map((id) => figures(id)));
    for (const { played, won, wonWithHelp, lost } of totals)
      expect(won + wonWithHelp + lost).toBeLessThanOrEqual(played);
    expect(totals.reduce((sum, { played }) => sum + played, 0)).toBe(begun.size);
  }
});
