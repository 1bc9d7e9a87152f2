import type { App, Command } from "../../app.ts";
import { el } from "../dom.ts";
import { captioned, leaveBy, note, openDialog } from "./dialog.ts";

export function openCoachMenu(app: App): void {
  const { status, cursor, actionCount } = app.session.view;
  const playing = status === "playing";
  const items: [offered: boolean, command: Command, name: string, caption: string][] = [
    [playing, "verdict", "Can I still win?", "Winnable, lost, or not sure."],
    [playing, "show-me", "Show me", "Watch a win from here, and take over when you like."],
    [
      status !== "won" && cursor > 0,
      "review",
      "Where did I lose it?",
      "If you are stuck, find the last position that could be won.",
    ],
    [
      actionCount > 0,
      "step-through",
      "Step through this game",
      "Replay the moves so far. This one sees no hidden cards.",
    ],
  ];
  const buttons = items.map(
    ([offered, command, name, caption]) =>
      offered && leaveBy(captioned(name, caption), () => app.run(command)),
  );
  openDialog(
    "Coach",
    el("div", { class: "list" }, ...buttons),
    note("The coach looks at the hidden cards, so a win with its help is counted apart. Hint never looks."),
  );
}
