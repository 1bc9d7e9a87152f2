/** All that the first deal need not wait for: the coach, the dialogs, sound and offline support. */

import type { App } from "./app.ts";
import { Coach } from "./coach/coach.ts";
import { watchDeadEnds } from "./coach/dead-end.ts";
import { Hints } from "./coach/hints.ts";
import { showMe, stepThrough } from "./coach/replay.ts";
import { review } from "./coach/review.ts";
import { playOut, reportOnRobie } from "./coach/robie.ts";
import { askVerdict, watchVerdict } from "./coach/verdict.ts";
import { findWinnable } from "./coach/winnable-deal.ts";
import { openCoachMenu } from "./shell/dialogs/coach-menu.ts";
import { openDaily } from "./shell/dialogs/daily.ts";
import { closeDialog } from "./shell/dialogs/dialog.ts";
import { openKeys } from "./shell/dialogs/keys.ts";
import { openMenu } from "./shell/dialogs/menu.ts";
import { openNewDeal } from "./shell/dialogs/new-deal.ts";
import { openShare } from "./shell/dialogs/share.ts";
import { workOffline } from "./shell/offline.ts";
import { addSounds } from "./shell/sound.ts";
import type { Save } from "./storage/formats.ts";
import { pruneSaves } from "./storage/saves.ts";
import "./styles/dialogs.css";

export type ExtraCommand =
  | "new"
  | "menu"
  | "coach"
  | "keys"
  | "share"
  | "daily"
  | "hint"
  | "play-out"
  | "verdict"
  | "show-me"
  | "step-through"
  | "review";

export interface Extras {
  commands: Record<ExtraCommand, () => void>;
  findWinnable(game: string, redeals: string, open: (save: Save) => void): void;
  /** Starts the work that nobody has asked for yet. */
  warmUp(): void;
}

export function addExtras(app: App): Extras {
  const coach = new Coach(app);
  const hints = new Hints(coach);
  addSounds(app);
  watchVerdict(coach);
  watchDeadEnds(coach);
  reportOnRobie(coach);
  addEventListener("popstate", closeDialog);
  return {
    commands: {
      new: () => openNewDeal(app),
      menu: () => openMenu(app),
      coach: () => openCoachMenu(app),
      keys: openKeys,
      share: () => openShare(app),
      daily: () => openDaily(app),
      hint: () => hints.ask(),
      "play-out": () => playOut(coach),
      verdict: () => askVerdict(coach),
      "show-me": () => showMe(coach),
      "step-through": () => stepThrough(app),
      review: () => review(coach),
    },
    findWinnable: (game, redeals, open) => findWinnable(coach, game, redeals, open),
    warmUp: () => {
      coach.worker.start();
      workOffline(app);
      pruneSaves(app.store);
    },
  };
}
