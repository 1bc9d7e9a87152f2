// The game layer and the coach, in Node, with the solver answering in the same thread.

import { Coach } from "../../web/coach/coach.ts";
import { Hints } from "../../web/coach/hints.ts";
import { readLink } from "../../web/engine/reader.ts";
import { jobs, questions } from "../../web/engine/tasks.ts";
import { Game } from "../../web/game/game.ts";
import { saveForReading } from "../../web/game/openings.ts";
import { summarise } from "../../web/game/statistics.ts";
import { continueHere, linkToContinue, readContinuation } from "../../web/game/transfer.ts";
import { DEAL, solution } from "./engine.js";
import { deafenTabs, openTab } from "./records.js";

const solver = {
  async ask(name, argument, signal, onProgress) {
    if (name in questions) return questions[name](argument);
    const job = jobs[name](argument);
    try {
      for (;;) {
        await undefined;
        signal.throwIfAborted();
        const answer = job.advance();
        if (answer.done) return answer;
        onProgress?.(answer);
      }
    } finally {
      job.free();
    }
  },
  search: async (link) => solution(link, 2_000_000),
};

export async function sitDown(link = DEAL, device = "") {
  const records = await openTab(device);
  return seatAt(records, await saveForReading(records, readLink(link)), [], device);
}

async function seatAt(records, save, activities, device) {
  records.changeSettings({ autoplay: false });
  const saveFor = (text) => saveForReading(records, readLink(text));
  const game = await Game.start(records, save, activities);
  return {
    game,
    records,
    coach: new Coach(game, solver),
    open: (text) => game.open(saveFor(text)),
    deal: (text) => game.open(saveFor(text), "newDeal"),
    /** Makes moves until they run out or the game ends. */
    play(moves) {
      for (const move of moves) if (game.view.status === "playing") game.play(move);
    },
    /** Closes the page, and opens its history entry again. */
    async reload() {
      game.holdClock("hidden", true);
      await records.settled();
      deafenTabs();
      const tab = await openTab(device);
      return seatAt(tab, await tab.save(game.save.id), structuredClone(game.activities), device);
    },
    figures: async (id = "maria") => summarise(await records.results(id)),
  };
}

/** Continues one seat's game at another. */
export async function sendLink(from, to) {
  const { link } = await linkToContinue(from.game);
  return continueHere(to.game, await readContinuation(link));
}

/** Reviews the player's game and, given a count of moves, practises from there. */
export function review(game, moves, mistake) {
  game.begin({ name: "review", link: game.ownLink, page: "summary" });
  if (moves === undefined) return;
  game.seek(moves);
  game.begin({ name: "practice", link: game.position.link, stage: "free", mistake });
}

/** Lets every answer that is on its way arrive. */
export function settle() {
  return new Promise(setImmediate);
}

/** What one of the coach's questions tells its listener. */
export function answerTo(ask) {
  return new Promise((resolve) => ask({ answer: resolve, unavailable: () => resolve("unavailable") }));
}

/** `ask` and `another` give the hint that follows, or none if nothing useful is left. */
export function hintsFor(coach) {
  let waiting;
  const next = (act) =>
    new Promise((resolve, reject) => {
      waiting = { resolve, reject };
      act();
    });
  const handle = {
    shown: undefined,
    ask: () => next(() => hints.ask()),
    another: () => next(() => hints.another()),
    play: () => hints.play(),
    close: () => hints.close(),
  };
  const hints = new Hints(coach, {
    show(hint) {
      handle.shown = hint;
      waiting?.resolve(hint);
    },
    stuck: () => waiting.resolve(),
    unavailable: () => waiting.reject(new Error("no hint")),
  });
  return handle;
}
