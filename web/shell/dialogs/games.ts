import type { App } from "../../app.ts";
import { storedSave } from "../../game/openings.ts";
import type { Save } from "../../storage/formats.ts";
import { allSaves, isUnderWay, SAVES_KEPT, saveKey } from "../../storage/saves.ts";
import { clockTime } from "../../words.ts";
import { note, openDialog } from "./dialog.ts";
import { gameList } from "./game-list.ts";

export function openGames(app: App): void {
  const saves = allSaves(app.store).filter(isUnderWay);
  // Read afresh, as another tab may have played on since the list was made.
  const resume = (listed: Save): void => {
    const save = storedSave(app.store, saveKey(listed));
    if (save) app.open(save);
  };
  openDialog(
    "Unfinished games",
    gameList(saves, ({ founded, seconds }) => `${founded} up in ${clockTime(seconds)}`, resume),
    note(
      saves.length === 0 && "There are none yet. ",
      `The latest ${SAVES_KEPT.toLocaleString("en")} are kept.`,
    ),
  );
}
