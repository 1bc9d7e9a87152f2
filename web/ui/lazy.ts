/** Connects all that the first deal need not wait for: the coach, the panel, the dialogs, sound and offline support. */

import "../styles/dialogs.css";
import "../styles/panel.css";
import "../styles/learning.css";
import type { Board } from "../board/board.ts";
import { Coach } from "../coach/coach.ts";
import { WorkerClient } from "../engine/worker-client.ts";
import type { Game } from "../game/game.ts";
import type { Records } from "../storage/records.ts";
import type { Arrival } from "./address.ts";
import type { Command, Run } from "./commands.ts";
import { refuseLink } from "./deals/bad-link.ts";
import { Challenges } from "./deals/challenges.ts";
import { dealNew } from "./deals/dealing.ts";
import { openLinkBox } from "./deals/link-box.ts";
import { LinkFields } from "./deals/link-fields.ts";
import { openNewDeal } from "./deals/new-deal.ts";
import { openShare } from "./deals/share.ts";
import { openCoachMenu } from "./help/coach-menu.ts";
import { helpCommands } from "./help/commands.ts";
import { Classroom } from "./learn/classroom.ts";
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
import { openSettings } from "./settings/settings.ts";
import { showEndings } from "./table/ending.ts";
import { openKeys } from "./table/keys.ts";
import { openMenu } from "./table/menu.ts";
import { placeNotices } from "./table/notice-place.ts";
import { Panel } from "./table/panel.ts";
import { openPause } from "./table/pause.ts";
import { addSounds } from "./table/sound.ts";
import { openStock } from "./table/stock.ts";

export interface Extras {
  commands: Record<Exclude<Command, "undo" | "redo" | "restart">, () => void>;
  /** Is told of each address, once its game is on the table. */
  arrive(arrival: Arrival): void;
}

/** @lazy */
export function addExtras(game: Game, records: Records, board: Board, run: Run): Extras {
  const worker = new WorkerClient();
  const coach = new Coach(game, worker);
  const panel = new Panel(board);
  const room = new Classroom(coach, records, board, panel);
  const challenges = new Challenges(game, panel);
  const fields = new LinkFields(challenges, room);
  const lessons = () => import("./learn/lessons.ts");
  const deal = (id: string, redeals: string): void => dealNew(coach, records, panel, id, redeals);
  game.onChange(() => panel.close());
  showEndings(coach, records, panel, challenges, run);
  addSounds(game, records);
  safeguardRecords(game, records, panel, run);
  workOffline(game, panel);
  stopPressThrough();
  placeNotices(board);
  void offerLessons(game, records, () => whenLoaded(lessons(), ({ startLesson }) => startLesson(room)));
  // Without the lists, a deal only goes unlabelled.
  import("./deals/par-and-daily.ts").then(
    ({ labelListedDeals }) => labelListedDeals(game),
    () => {},
  );
  worker.start();
  addEventListener("popstate", closeDialog);
  // An open dialog may be showing records that are gone.
  records.onChange(({ type }) => type === "erased" && closeDialog());
  const help = helpCommands(coach, records, panel, board, run);
  return {
    commands: {
      "deal-again": () => deal(game.view.game.id, game.view.deal.redeals),
      new: () => openNewDeal(game, records, deal, run),
      menu: () => openMenu(run),
      coach: () => openCoachMenu(game, run),
      keys: openKeys,
      pause: openPause,
      stock: () => openStock(game.position),
      share: () => openShare(game.position),
      challenge: () => challenges.send(),
      daily: () => whenLoaded(import("./deals/daily.ts"), ({ openDaily }) => openDaily(game, records)),
      learn: () => whenLoaded(lessons(), ({ openLessons }) => openLessons(room)),
      puzzles: () => whenLoaded(import("./learn/puzzles.ts"), ({ openPuzzles }) => openPuzzles(room)),
      rules: () => openRules(game.view.game.id),
      games: () => openGames(game, records),
      link: () => openLinkBox(game, records, fields),
      statistics: () => openStatistics(game, records),
      settings: () => openSettings(records),
      backup: () => openBackup(game, records),
      ...help,
      hint: () => (room.exercise && game.mode === "practice" ? room.exercise : help).hint(),
    },
    arrive({ text, bad }) {
      if (fields.openPuzzle(text)) return;
      if (bad) refuseLink(bad, game, records, panel);
      else fields.takeChallenge(text);
    },
  };
}
