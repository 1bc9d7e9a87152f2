/** Continue on another device: the code that is shown on one, and the question that is asked on the other. */

import { correction, generate } from "lean-qr";
import { isOwnDeal } from "../../game/counting.ts";
import type { Game } from "../../game/game.ts";
import { continueHere, linkToContinue, readContinuation } from "../../game/transfer.ts";
import type { Incoming } from "../../storage/incoming.ts";
import { askToPersist } from "../../storage/space.ts";
import { addressOf, share, shareOutcome } from "../deals/share.ts";
import { note, paragraph } from "../parts/blocks.ts";
import { closeDialog, footer, leaveBy, openDialog } from "../parts/dialog.ts";
import { button, el, PRIMARY } from "../parts/dom.ts";
import { say } from "../table/notice.ts";
import { t } from "../words/catalogue.ts";
import { clockTime } from "../words/names.ts";
import { dealName } from "../words/sentences.ts";

/** 97 modules a side. A camera at arm's length cannot be relied on for more. */
const LARGEST_CODE = 20;

export async function openDevices(game: Game): Promise<void> {
  const { link, bareDays } = await linkToContinue(game);
  const url = addressOf(link);
  const code = codeFor(url);
  const outcome = shareOutcome();
  openDialog(
    t("menu.devices"),
    code,
    paragraph(t(code ? "devices.text" : "devices.tooLong")),
    bareDays > 0 && note(t("devices.leftOut", { days: bareDays })),
    note(t("devices.note")),
    outcome,
    footer(button(t("challenge.send"), () => share({ url }, outcome), PRIMARY)),
  );
}

function codeFor(url: string): HTMLElement | undefined {
  const canvas = el("canvas", { class: "qr", role: "img", "aria-label": t("devices.code") });
  try {
    const code = generate(url, { minCorrectionLevel: correction.L, maxVersion: LARGEST_CODE });
    code.toCanvas(canvas, { on: [0, 0, 0], off: [255, 255, 255] });
    return canvas;
  } catch {
    return undefined;
  }
}

export async function askToContinue(game: Game, text: string): Promise<void> {
  const incoming = await readContinuation(text);
  const ask = (question: string, refuse: string, accept?: HTMLElement): void =>
    void openDialog(t("devices.askTitle"), paragraph(question), footer(accept, button(refuse, closeDialog)));
  if (typeof incoming === "string") return ask(t(`devices.${incoming}`), t("action.close"));
  const take = async (wanted: Incoming, restore?: boolean): Promise<void> => {
    const outcome = await continueHere(game, wanted, restore);
    void askToPersist(game.records.connection);
    if (outcome === "merged" && isOwnDeal(game.save)) say(t("devices.merged"));
    if (outcome !== "deleted") return;
    const again = leaveBy(t("devices.restore"), () => take({ ...wanted, results: [] }, true), PRIMARY);
    ask(t("devices.deleted"), t("action.close"), again);
  };
  const [{ deal, founded, seconds } = game.save] = incoming.saves;
  const progress = t("games.progress", { founded, time: clockTime(seconds) });
  const accept = leaveBy(t("devices.accept"), () => take(incoming), PRIMARY);
  ask(t("devices.ask", { name: dealName(deal), progress }), t("devices.refuse"), accept);
}
