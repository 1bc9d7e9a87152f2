/** Export, import, and starting afresh. */

import { dateOf, today } from "../../game/daily.ts";
import type { Game } from "../../game/game.ts";
import { exportBackup, importBackup, MOST_IMPORT_MEGABYTES } from "../../storage/backup/backup.ts";
import type { Imported, ImportFault, ImportOptions, Progress } from "../../storage/backup/import.ts";
import { eraseEverything, resetStatistics } from "../../storage/erasing.ts";
import type { Records } from "../../storage/records.ts";
import { askToPersist } from "../../storage/space.ts";
import { div, fault, note, paragraph } from "../parts/blocks.ts";
import { closeDialog, openDialog } from "../parts/dialog.ts";
import { button, type Child, el, fill, PRIMARY } from "../parts/dom.ts";
import { say } from "../table/notice.ts";
import { t } from "../words/catalogue.ts";
import { sentences } from "../words/sentences.ts";
import { confirmLoss } from "./confirm.ts";
import { safariNote } from "./storage-warnings.ts";

/** An export or import outlasts the dialog, and is still shown if that is opened again. */
const outcome = el("div", { role: "status" });
const controls = el("fieldset");

export function openBackup(game: Game): void {
  const picker = el("input", { type: "file", hidden: "" });
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    if (file) importFile(game, file, {});
    picker.value = "";
  });
  const actions = div(
    "actions",
    button(t("backup.export"), () => exportFile(game), PRIMARY),
    button(t("backup.import"), () => picker.click()),
    button(t("backup.reset"), () => confirmReset(game)),
  );
  fill(controls, actions, picker);
  if (!controls.disabled) fill(outcome);
  const { trouble } = game.records;
  openDialog(
    t("backup.title"),
    trouble &&
      trouble !== "damaged" &&
      fault(trouble === "busy" ? t("trouble.busy") : t("backup.notSaving", { newer: trouble === "newer" })),
    paragraph(t("backup.text")),
    controls,
    outcome,
    note(t("backup.merging", { megabytes: MOST_IMPORT_MEGABYTES })),
    safariNote(),
  );
}

function exportFile(game: Game): void {
  game.saveNow();
  void showJob(t("backup.exporting"), async (progress) => {
    const { file, whole, ...counts } = await exportBackup(game.records, progress);
    const name = `maria-robie-${dateOf(today()).toISOString().slice(0, 10)}.json`;
    // Kept in sight, since a browser may ignore a download that starts long after the press.
    const link = el("a", { href: addressOfFile(file), download: name }, name);
    link.click();
    return [
      paragraph(t("backup.exported", counts), el("br"), link),
      !whole && fault(t("backup.partExported")),
    ];
  });
}

let fileAddress = "";

/** Only the latest export is held in memory. */
function addressOfFile(file: Blob): string {
  URL.revokeObjectURL(fileAddress);
  fileAddress = URL.createObjectURL(file);
  return fileAddress;
}

function importFile(game: Game, file: File, options: ImportOptions): void {
  game.saveNow();
  void showJob(t("backup.importing"), async (progress) => {
    const done = await importBackup(game.records, file, options, progress);
    if (!("fault" in done)) {
      void askToPersist(game.records.connection);
      return describeImport(done, () => importFile(game, file, { ...options, restore: true }));
    }
    const importRest = button(t("backup.importRest"), () => importFile(game, file, { skipDamaged: true }));
    return [
      fault(t("backup.refused", { name: file.name }), " ", describeFault(done)),
      done.fault === "damagedRecords" && div("actions", importRest),
    ];
  });
}

function describeImport({ saves, results, skipped }: Imported, restore: () => void): Child[] {
  const count = (fate: keyof Imported["saves"]) => ({ saves: saves[fate], results: results[fate] });
  const fates = (["updated", "known", "removed", "deleted"] as const).filter(
    (fate) => saves[fate] + results[fate],
  );
  const text = sentences(
    t("backup.imported", count("added")),
    ...fates.map((fate) => t(`backup.${fate}`, count(fate))),
    skipped > 0 && t("backup.skipped", { skipped }),
  );
  return [paragraph(text), fates.includes("deleted") && div("actions", button(t("backup.restore"), restore))];
}

function describeFault(found: ImportFault): string {
  if (found.fault === "damagedRecords") return t("backup.fault.damagedRecords", { ...found, ...found.first });
  if (found.fault === "tooLarge") return t("backup.fault.tooLarge", { megabytes: MOST_IMPORT_MEGABYTES });
  return t(`backup.fault.${found.fault}`);
}

async function showJob(label: string, job: (progress: Progress) => Promise<Child[]>): Promise<void> {
  const bar = el("progress");
  const pressed = document.activeElement;
  controls.disabled = true;
  fill(outcome, el("label", { class: "field" }, el("span", {}, label), bar));
  const report = await job((share) => bar.setAttribute("value", String(share))).catch(() => [
    fault(t("backup.failed")),
  ]);
  controls.disabled = false;
  fill(outcome, ...report);
  if (!outcome.isConnected) say(outcome.firstChild?.textContent ?? "");
  else if (pressed instanceof HTMLElement) pressed.focus();
}

function confirmReset(game: Game): void {
  const choice = (label: string, erase: (records: Records) => Promise<boolean>, done: string) => ({
    label,
    erase: () => erase(game.records),
    after: () => {
      closeDialog();
      say(done);
    },
  });
  confirmLoss({
    title: t("reset.title"),
    text: t("reset.text"),
    keep: t("reset.keep"),
    back: () => openBackup(game),
    choices: [
      choice(t("reset.statistics"), resetStatistics, t("reset.statisticsDone")),
      choice(t("reset.everything"), eraseEverything, ""),
    ],
  });
}
