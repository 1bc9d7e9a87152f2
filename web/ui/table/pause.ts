import { shortcutOf } from "../../board/keyboard.ts";
import type { Game } from "../../game/game.ts";
import { paragraph } from "../parts/blocks.ts";
import { footer, leaveBy, onDismiss, openDialog } from "../parts/dialog.ts";
import { t } from "../words/catalogue.ts";

export function pause(game: Game): void {
  game.note({ paused: true });
}

/** Any dialog stops the clock. A pause hides the cards too, and is saved with the game. */
export function showPauses(game: Game): void {
  let dialog: HTMLDialogElement | undefined;
  const resume = (): void => game.note({ paused: false });
  const draw = (): void => {
    if (!game.save.paused || dialog?.isConnected) return;
    const button = leaveBy(t("pause.resume"), resume, { class: "primary", autofocus: "" });
    dialog = openDialog(t("pause.title"), paragraph(t("pause.text")), footer(button));
    dialog.classList.add("opaque");
    onDismiss(dialog, resume);
    dialog.addEventListener("keydown", (event) => {
      if (shortcutOf(event) !== "p" || event.repeat || event.ctrlKey || event.metaKey) return;
      // Otherwise the page would see the key too, and pause again.
      event.stopPropagation();
      button.click();
    });
  };
  game.onUpdate(draw);
  draw();
}
