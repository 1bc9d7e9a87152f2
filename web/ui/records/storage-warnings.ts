/** What the page does and says so that a player's records are not lost. */

import type { Game } from "../../game/game.ts";
import type { Records } from "../../storage/records.ts";
import { takeBackSetAside } from "../../storage/set-aside.ts";
import { askToPersist, isEmpty } from "../../storage/space.ts";
import { note } from "../parts/blocks.ts";
import { button, byId, type Child, PRIMARY } from "../parts/dom.ts";
import { panel } from "../table/panel.ts";
import { t } from "../words/catalogue.ts";

/** A game of this many actions is something to lose. */
const WORTH_KEEPING = 20;

export function safeguardRecords(game: Game, openBackup: () => void): void {
  const { records } = game;
  markWhileNotSaving(records, openBackup);
  // If this fails, they stay aside until the next visit.
  takeBackSetAside(records).catch(() => {});
  const stop = game.onChange(({ cause }) => {
    const { cursor, status } = game.view;
    if (cause !== "played" || !game.inPlay || (cursor < WORTH_KEEPING && status === "playing")) return;
    stop();
    void askToPersist(records.connection);
  });
  if (isInstalledFromSafari()) void offerImport(records, openBackup);
}

function markWhileNotSaving(records: Records, openBackup: () => void): void {
  const attributes = { id: "not-saving", class: "quiet", title: t("unsaved.offer"), hidden: "" };
  const mark = button(t("unsaved.mark"), openBackup, attributes);
  byId("counters").before(mark);
  records.onTrouble((trouble) => {
    if (trouble !== "damaged") mark.hidden = !trouble;
  });
}

async function offerImport(records: Records, openBackup: () => void): Promise<void> {
  if (!(await isEmpty(records.connection)) || panel.name) return;
  const accept = (): void => {
    panel.close();
    openBackup();
  };
  panel.show({
    name: "import",
    title: t("safari.importTitle"),
    text: t("safari.importText"),
    actions: [button(t("backup.import"), accept, PRIMARY), button(t("action.dismiss"), panel.close)],
  });
}

/** Safari clears a site that has not been visited for a week, unless it is installed, with storage of its own. */
function isInstalledFromSafari(): boolean {
  return "standalone" in navigator && navigator.standalone === true;
}

/** For the places that show what could be lost. Every browser on iOS is Safari underneath, and says so here. */
export function safariWarning(): Child {
  return navigator.vendor.startsWith("Apple") && !isInstalledFromSafari() && note(t("safari.clears"));
}

/** For everyone, since an export is often made for another device. */
export function safariNote(): Child {
  return note(t(isInstalledFromSafari() ? "safari.installed" : "safari.clears"));
}
