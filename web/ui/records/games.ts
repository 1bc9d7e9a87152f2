import type { Game } from "../../game/game.ts";
import { deleteSave } from "../../storage/erasing.ts";
import { resultKey } from "../../storage/results.ts";
import { note } from "../parts/blocks.ts";
import { openDialog } from "../parts/dialog.ts";
import { locale, t } from "../words/catalogue.ts";
import { clockTime } from "../words/names.ts";
import { gameList } from "./game-list.ts";
import { safariWarning } from "./storage-warnings.ts";

export async function openGames(game: Game): Promise<void> {
  const { records } = game;
  game.saveNow();
  const list = await gameList({
    first: (most) => records.unfinished(undefined, most),
    outcome: async (save) => {
      const progress = t("games.progress", { ...save, time: clockTime(save.seconds) });
      const games = await records.savesOf(save.deal.link);
      if (games.filter((each) => each.actions && resultKey(each) === resultKey(save)).length < 2)
        return progress;
      const time = new Date(save.playedAt).toLocaleTimeString(locale, { timeStyle: "short" });
      return `${t("games.twin", { ...save, imported: Boolean(save.imported), time })} · ${progress}`;
    },
    // Read afresh, as another tab may have played on since the list was made.
    open: ({ id }) => game.open(records.save(id)),
    erase: ({ id }) => deleteSave(records, id),
    warning: t("delete.save"),
    reopen: () => openGames(game),
  });
  const content = list.hasChildNodes() ? [list, safariWarning()] : [note(t("games.none"))];
  openDialog(t("games.title"), ...content);
}
