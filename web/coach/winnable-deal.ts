/** Finds a winnable deal of a game that has no list of them. */

import { randomDeal, saveForDeal } from "../game/openings.ts";
import { button } from "../shell/dom.ts";
import type { Save } from "../storage/formats.ts";
import type { Coach } from "./coach.ts";

/** Trying another shuffle is quicker than persisting with a hard one. */
const SECONDS_A_SHUFFLE = 0.4;

export function findWinnable(coach: Coach, game: string, redeals: string, open: (save: Save) => void): void {
  const { app, worker, oracle } = coach;
  const find = async (signal: AbortSignal): Promise<string> => {
    if (game === "robie") return worker.ask("winnableRobieDeal", redeals, signal);
    for (;;) {
      const deal = randomDeal(game, redeals);
      if ((await oracle.search(deal, SECONDS_A_SHUFFLE, signal)).verdict === "winnable") return deal;
    }
  };
  const cancel = coach.help(async (signal) => open(saveForDeal(app.store, await find(signal), "winnable")));
  const actions = [button("Cancel", () => app.panel.close())];
  app.panel.show({ name: "searching", title: "Looking for a winnable deal…", actions, onClose: cancel });
}
