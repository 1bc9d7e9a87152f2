/** What the page does and says so that a player's records are not lost. */

import type { Game } from "../../game/game.ts";
import type { Records } from "../../storage/records.ts";
import { takeBackSetAside } from "../../storage/set-aside.ts";
import { askToPersist, isEmpty } from "../../storage/space.ts";
import type { Run } from "../commands.ts";
import { button, byId, PRIMARY } from "../parts/dom.ts";
import type { Panel } from "../table/panel.ts";
import { t } from "../words/catalogue.ts";
import { isInstalledFromSafari } from "./safari-note.ts";

/** A game of this many actions is something to lose. */
const WORTH_KEEPING = 20;

export function safeguardRecords(game: Game, records: Records, panel: Panel, run: Run): void {
  markWhileNotSaving(records, run);
  // If this fails, they stay aside until the next visit.
  takeBackSetAside(records).catch(() => {});
  const stop = game.onChange(({ cause }) => {
    const { cursor, status } = game.view;
    if (cause !== "played" || !game.inPlay || (cursor < WORTH_KEEPING && status === "playing")) return;
    stop();
    void askToPersist(records.connection);
  });
  if (isInstalledFromSafari()) void offerImport(records, panel, run);
}

function markWhileNotSaving(records: Records, run: Run): void {
  const mark = button(t("unsaved.mark"), () => run("backup"), {
    id: "not-saving",
    class: "quiet",
    title: t("unsaved.offer"),
    hidden: "",
  });
  byId("counters").before(mark);
  records.onTrouble((trouble) => {
    if (trouble !== "damaged") mark.hidden = !trouble;
  });
}

async function offerImport(records: Records, panel: Panel, run: Run): Promise<void> {
  if (!(await isEmpty(records.connection)) || panel.name) return;
  const accept = (): void => {
    panel.close();
    run("backup");
  };
  panel.show({
    name: "import",
    title: t("safari.importTitle"),
    text: t("safari.importText"),
    actions: [button(t("backup.import"), accept, PRIMARY), button(t("action.dismiss"), () => panel.close())],
  });
}
