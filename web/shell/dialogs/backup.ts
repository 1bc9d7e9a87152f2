import type { App } from "../../app.ts";
import { instantDeal } from "../../game/openings.ts";
import { eraseAll, exportBackup, importBackup, readBackup } from "../../storage/backup.ts";
import { readSettings } from "../../storage/settings.ts";
import { counted, reasonOf } from "../../words.ts";
import { button, el, fill, PRIMARY } from "../dom.ts";
import { leaveBy, note, openDialog, row } from "./dialog.ts";

export function openBackup(app: App): void {
  const outcome = el("div", { role: "status" });
  const picker = el("input", { type: "file", hidden: "" });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) fill(outcome, await importFile(app, file));
    picker.value = "";
  });
  openDialog(
    "Export and import",
    el(
      "p",
      {},
      "Your games, statistics and settings are kept in this browser alone, and some browsers clear them after a week away. Export them to keep a copy or to move to another device. Importing adds its games to those here, and takes on its settings.",
    ),
    row(
      button("Export", () => download(app), PRIMARY),
      button("Import", () => picker.click()),
      button("Reset…", () => confirmReset(app)),
    ),
    picker,
    outcome,
  );
}

function download({ store }: App): void {
  const file = new Blob([JSON.stringify(exportBackup(store))], { type: "application/json" });
  const href = URL.createObjectURL(file);
  el("a", { href, download: `maria-robie-${new Date().toISOString().slice(0, 10)}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function importFile(app: App, file: File): Promise<HTMLElement> {
  try {
    const backup = await readBackup(file);
    const stored = importBackup(app.store, backup);
    app.configure();
    app.session.sync();
    const merged = `Merged ${counted(backup.results.length, "result")} and ${counted(backup.saves.length, "saved game")}.`;
    return note(merged, !stored && " Some could not be stored in this browser, so keep the file.");
  } catch (error) {
    return el("p", { class: "fault" }, `Nothing was imported from ${file.name}: ${reasonOf(error)}.`);
  }
}

function confirmReset(app: App): void {
  const reset = (): void => {
    eraseAll(app.store);
    app.configure();
    app.open(instantDeal(app.store, readSettings(app.store), "maria"));
  };
  openDialog(
    "Reset everything?",
    el(
      "p",
      {},
      "This erases every saved game, result and setting in this browser. It cannot be undone, so you may want to export first.",
    ),
    row(
      button("Keep everything", () => openBackup(app), { ...PRIMARY, autofocus: "" }),
      leaveBy("Erase everything", reset),
    ),
  );
}
