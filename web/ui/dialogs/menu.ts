import type { Run } from "../commands.ts";
import { button, el } from "../dom.ts";
import { t } from "../words/catalogue.ts";
import { leaveBy, note, openDialog } from "./dialog.ts";

const DIALOGS = [
  "rules",
  "daily",
  "share",
  "games",
  "link",
  "statistics",
  "settings",
  "backup",
  "keys",
] as const;

export function openMenu(run: Run): void {
  const [rules, ...others] = DIALOGS.map((command) => button(t(`menu.${command}`), () => run(command)));
  const restart = leaveBy(t("action.restart"), () => run("restart"));
  const credits = el("a", { href: "credits.txt", target: "_blank" }, t("menu.credits"));
  openDialog(
    t("menu.title"),
    el("div", { class: "menu" }, rules, restart, ...others),
    note(t("menu.note"), " ", credits),
  );
}
