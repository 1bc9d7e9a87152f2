import type { Game } from "../../game/game.ts";
import type { Records } from "../../storage/records.ts";
import { t } from "../words/catalogue.ts";
import { clockTime } from "../words/names.ts";
import { note, openDialog } from "./dialog.ts";
import { gameList } from "./game-list.ts";

const MOST_LISTED = 1000;

export async function openGames(game: Game, records: Records): Promise<void> {
  game.saveNow();
  const saves = await records.unfinished(undefined, MOST_LISTED);
  const list = gameList(
    saves,
    ({ founded, seconds }) => t("games.progress", { founded, time: clockTime(seconds) }),
    // Read afresh, as another tab may have played on since the list was made.
    ({ id }) => game.open(records.save(id)),
  );
  openDialog(t("games.title"), list, saves.length === 0 && note(t("games.none")));
}
