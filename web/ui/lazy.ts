/** Connects all that the first deal need not wait for: the coach, the panel, the dialogs, sound and offline support. */

import "../styles/actions.css";
import "../styles/dialogs.css";
import "../styles/panel.css";
import "../styles/learning.css";
import "../styles/help.css";
import type { Board } from "../board/board.ts";
import { keepTrying } from "../board/retry.ts";
import { Coach } from "../coach/coach.ts";
import { playOut } from "../coach/endings.ts";
import { WorkerClient } from "../engine/worker-client.ts";
import { takesMoves } from "../game/activity.ts";
import type { Game } from "../game/game.ts";
import { listingOf } from "../game/listings.ts";
import type { Arrival } from "./address.ts";
import { openNewDeal } from "./deals/new-deal.ts";
import { followAddress } from "./deals/open-link.ts";
import { openPicker } from "./deals/picker.ts";
import { openCoachMenu } from "./help/coach-menu.ts";
import { offerHints } from "./help/hint.ts";
import { showMeter } from "./help/meter.ts";
import { apologise } from "./help/unavailable.ts";
import { offerLessons } from "./learn/offer.ts";
import { workOffline } from "./offline.ts";
import { closeDialog } from "./parts/dialog.ts";
import { whenLoaded } from "./parts/loading.ts";
import { stopPressThrough } from "./parts/press-through.ts";
import { openBackup } from "./records/backup.ts";
import { safeguardRecords } from "./records/storage-warnings.ts";
import { showScreens } from "./screens.ts";
import type { Command } from "./table/controls.ts";
import { openKeys } from "./table/keys.ts";
import { offerToShare, openMenu } from "./table/menu.ts";
import { placeNotices } from "./table/notice-place.ts";
import { addPanel, panel } from "./table/panel.ts";
import { pause, showPauses } from "./table/pause.ts";
import { respond } from "./table/remarks.ts";
import { addSounds } from "./table/sound.ts";
import { toggleStock } from "./table/stock.ts";

export interface LazyParts {
  commands: Record<Exclude<Command, "undo" | "redo" | "restart">, () => void>;
  respond: typeof respond;
  /** Is told of each address, once its game is on the table. */
  arrive(arrival: Arrival): void;
}

/** @lazy */
export function addLazyParts(game: Game, board: Board): LazyParts {
  const worker = new WorkerClient();
  const coach = new Coach(game, worker);
  addPanel(board);
  game.onChange(panel.close);
  const screen = showScreens(coach);
  const hint = offerHints(coach);
  showMeter(coach);
  showPauses(game);
  addSounds(game);
  safeguardRecords(game, () => openBackup(game));
  workOffline(game);
  stopPressThrough();
  placeNotices(board);
  void offerLessons(game);
  const label = (): void =>
    keepTrying(async () => {
      const { deal } = game.save;
      game.label(deal, await listingOf(deal));
    });
  game.onChange(({ cause }) => cause === "opened" && label());
  label();
  worker.start();
  addEventListener("popstate", closeDialog);
  // An open dialog may be showing records that are gone.
  game.records.onChange(({ type }) => type === "erased" && closeDialog());

  const commands: LazyParts["commands"] = {
    new: () => openNewDeal(coach),
    menu: () => openMenu(game),
    picker: () => openPicker(game),
    coach: () => openCoachMenu(coach),
    share: () => offerToShare(game),
    keys: () => openKeys(game),
    pause: () => pause(game),
    stock: () => toggleStock(game),
    hint: () => screen()?.hint?.() || hint(),
    touch: () => screen()?.touch?.(),
    "next-card": () => whenLoaded(import("./edit/next-card.ts"), ({ askNextCard }) => askNextCard(game)),
    "play-out": () =>
      takesMoves(game.activity) ? playOut(coach, () => apologise(commands["play-out"])) : commands.touch(),
  };
  return { commands, respond, arrive: (arrival) => followAddress(game, arrival) };
}
