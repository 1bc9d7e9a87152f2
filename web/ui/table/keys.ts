import type { Game } from "../../game/game.ts";
import { openDialog } from "../parts/dialog.ts";
import { el } from "../parts/dom.ts";
import { settingSwitch } from "../settings/settings.ts";
import { t } from "../words/catalogue.ts";

const SHORTCUTS = [
  ["← →", "keys.step"],
  ["Enter", "keys.tap"],
  ["Space", "keys.pick"],
  ["↑ ↓", "keys.read"],
  ["1 … 9 0 - =", "keys.column"],
  ["W", "keys.waste"],
  ["F", "keys.foundation"],
  ["D", "keys.draw"],
  ["V", "keys.spread"],
  ["S", "keys.stock"],
  ["Esc", "keys.putBack"],
  ["U Ctrl+Z", "keys.undo"],
  ["Y Ctrl+Shift+Z", "keys.redo"],
  ["H", "keys.hint"],
  ["C", "keys.coach"],
  ["N", "keys.new"],
  ["P", "keys.pause"],
  ["M", "keys.menu"],
  ["?", "keys.list"],
] as const;

export function openKeys({ records }: Game): void {
  const rows = SHORTCUTS.flatMap(([keys, meaning]) => [
    el("dt", {}, ...keys.split(" ").map((key) => (key === "…" ? key : el("kbd", {}, key)))),
    el("dd", {}, t(meaning)),
  ]);
  openDialog(t("menu.keys"), settingSwitch(records, "singleKeys"), el("dl", { class: "keys" }, ...rows));
}
