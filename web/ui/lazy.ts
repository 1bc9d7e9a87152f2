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
import { replayGame, replayWin } from "../coach/replay.ts";
import { WorkerClient } from "../engine/worker-client.ts";
import { type Review, takesMoves } from "../game/activity.ts";
import type { Game } from "../game/game.ts";
import { listingOf } from "../game/listings.ts";
import type { Records } from "../storage/records.ts";
import type { Arrival } from "./address.ts";
import type { Command, Run } from "./commands.ts";
import { refuseLink } from "./deals/bad-link.ts";
import { receiveChallenge, sendChallenge } from "./deals/challenges.ts";
import { dealNew } from "./deals/dealing.ts";
import { openLinkBox } from "./deals/link-box.ts";
import { openNewDeal } from "./deals/new-deal.ts";
import { openPicker } from "./deals/picker.ts";
import { openShare } from "./deals/share.ts";
import { beginReview } from "./help/begin-review.ts";
import { openCoachMenu } from "./help/coach-menu.ts";
import { offerHints } from "./help/hint.ts";
import { showMeter } from "./help/meter.ts";
import { apologise } from "./help/unavailable.ts";
import { showVerdict, whenWinnable } from "./help/verdict.ts";
import { followExerciseLink } from "./learn/exercise-links.ts";
import { offerLessons } from "./learn/offer.ts";
import { openRules } from "./learn/rules.ts";
import { workOffline } from "./offline.ts";
import { closeDialog } from "./parts/dialog.ts";
import { whenLoaded } from "./parts/loading.ts";
import { stopPressThrough } from "./parts/press-through.ts";
import { openBackup } from "./records/backup.ts";
import { openGames } from "./records/games.ts";
import { openStatistics } from "./records/statistics.ts";
import { safeguardRecords } from "./records/storage-warnings.ts";
import { followTransferLink, offerTransfer } from "./records/transfer-links.ts";
import { showScreens } from "./screens.ts";
import { openSettings } from "./settings/settings.ts";
import { openKeys } from "./table/keys.ts";
import { openMenu } from "./table/menu.ts";
import { placeNotices } from "./table/notice-place.ts";
import { Panel } from "./table/panel.ts";
import { showPauses } from "./table/pause.ts";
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
export function addLazyParts(game: Game, records: Records, board: Board, run: Run): LazyParts {
  const worker = new WorkerClient();
  const coach = new Coach(game, worker);
  const panel = new Panel(board);
  game.onChange(() => panel.close());
  const screen = showScreens(coach, records, panel, run);
  const hint = offerHints(coach, panel);
  showMeter(coach, records);
  showPauses(game);
  addSounds(game, records);
  safeguardRecords(game, records, panel, run);
  workOffline(game, panel);
  stopPressThrough();
  placeNotices(board);
  void offerLessons(game, records);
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
  records.onChange(({ type }) => type === "erased" && closeDialog());

  const deal = (id: string, redeals: string): void => dealNew(coach, records, panel, id, redeals);
  const review = (page: Review["page"]): void => beginReview(game, game.ownLink, page);
  const takeChallenge = (text: string): void => void receiveChallenge(game, records, panel, text);
  return {
    commands: {
      "deal-again": () => deal(game.view.game.id, game.view.deal.redeals),
      new: () => openNewDeal(game, records, deal, run),
      menu: () => openMenu(game.view.game.id, run),
      picker: () => openPicker(game, records),
      coach: () => openCoachMenu(game, run),
      keys: () => openKeys(records),
      pause: () => game.note({ paused: true }),
      stock: () => toggleStock(game),
      share: () => openShare(game, run),
      challenge: () => sendChallenge(game),
      daily: () => whenLoaded(import("./deals/daily.ts").then(({ openDaily }) => openDaily(game, records))),
      learn: () =>
        whenLoaded(import("./learn/lessons.ts").then(({ openLessons }) => openLessons(game, records))),
      puzzles: () =>
        whenLoaded(import("./learn/puzzles.ts").then(({ openPuzzles }) => openPuzzles(game, records))),
      rules: () => openRules(game.view.game.id),
      games: () => openGames(game, records),
      link: () => openLinkBox(game, records, takeChallenge),
      statistics: () => openStatistics(game, records),
      settings: () => openSettings(records),
      backup: () => openBackup(game, records),
      devices: () => offerTransfer(game, records),
      hint: () => screen()?.hint?.() || hint(),
      touch: () => screen()?.touch?.(),
      "next-card": () =>
        whenLoaded(import("./edit/next-card.ts"), ({ askNextCard }) => askNextCard(game, panel)),
      "play-out": () =>
        takesMoves(game.activity)
          ? playOut(coach, () => apologise(panel, () => run("play-out")))
          : run("touch"),
      verdict: () => showVerdict(coach, panel, run),
      "show-me": () => whenWinnable(coach, panel, run, (win) => replayWin(game, win)),
      "step-through": () => replayGame(game),
      review: () => review("summary"),
      hindsight: () => review("hindsight"),
    },
    respond,
    arrive({ text, bad }) {
      if (followTransferLink(game, records, text) || followExerciseLink(game, text)) return;
      if (bad) refuseLink(bad, game, records, panel);
      else takeChallenge(text);
    },
  };
}
