import type { Game } from "../../game/game.ts";
import type { Run } from "../commands.ts";
import { el } from "../dom.ts";
import { t } from "../words/catalogue.ts";
import { captioned, leaveBy, note, openDialog } from "./dialog.ts";

export function openCoachMenu({ view }: Game, run: Run): void {
  const { status, moves, tryStart, tryEnd } = view;
  const offer = (command: "verdict" | "show-me" | "review" | "step-through"): HTMLElement =>
    leaveBy(captioned(t(`coach.${command}`), t(`coach.${command}Caption`)), () => run(command));
  const list = el(
    "div",
    { class: "list" },
    status === "playing" && offer("verdict"),
    status === "playing" && offer("show-me"),
    status !== "won" && moves > 0 && offer("review"),
    tryEnd > tryStart && offer("step-through"),
  );
  openDialog(t("coach.title"), list, note(t("coach.note")));
}
