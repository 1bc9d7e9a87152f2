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
import { refuseLink } from "./bad-link.ts";
import { Challenges } from "./challenges.ts";
import type { Command, Run } from "./commands.ts";
import { openBackup } from "./dialogs/backup.ts";
import { openCoachMenu } from "./dialogs/coach-menu.ts";
import { closeDialog } from "./dialogs/dialog.ts";
import { openGames } from "./dialogs/games.ts";
import { openKeys } from "./dialogs/keys.ts";
import { openLinkBox } from "./dialogs/link-box.ts";
import { openMenu } from "./dialogs/menu.ts";
import { openNewDeal } from "./dialogs/new-deal.ts";
import { openPause } from "./dialogs/pause.ts";
import { openRules } from "./dialogs/rules.ts";
import { openSettings } from "./dialogs/settings.ts";
import { openShare } from "./dialogs/share.ts";
import { openStatistics } from "./dialogs/statistics.ts";
import { openStock } from "./dialogs/stock.ts";
import { showEndings } from "./ending.ts";
import { helpCommands } from "./help/commands.ts";
import { Classroom } from "./learning/classroom.ts";
import { offerLessons } from "./learning/offer.ts";
import { LinkFields } from "./link-fields.ts";
import { whenLoaded } from "./loading.ts";
import { dealNew } from "./new-deal.ts";
import { placeNotices } from "./notice-place.ts";
import { workOffline } from "./offline.ts";
import { Panel } from "./panel.ts";
import { stopPressThrough } from "./press-through.ts";
import { safeguardRecords } from "./safekeeping.ts";
import { addSounds } from "./sound.ts";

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
  const lessons = () => import("./learning/lessons.ts");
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
  import("./listing.ts").then(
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
      daily: () => whenLoaded(import("./dialogs/daily.ts"), ({ openDaily }) => openDaily(game, records)),
      learn: () => whenLoaded(lessons(), ({ openLessons }) => openLessons(room)),
      puzzles: () => whenLoaded(import("./learning/puzzles.ts"), ({ openPuzzles }) => openPuzzles(room)),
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
