/** What acts on the game in hand comes first, then what teaches it and other games, then what is looked up now and then. */

import { has } from "../../game/shipped.ts";
import type { Command, Run } from "../commands.ts";
import { leaveBy, openDialog } from "../parts/dialog.ts";
import { button, el } from "../parts/dom.ts";
import { note } from "../parts/fields.ts";
import { icon } from "../parts/icon.ts";
import { t } from "../words/catalogue.ts";

/** Paths in a box of 24 by 24. */
const ICONS = {
  restart: "M5 12a7 7 0 1 0 2.3-5.2L5 9M5 4.5V9h4.5",
  pause: "M9 5v14M15 5v14",
  stock: "M5 7h10v13H5zM9 4h10v13",
  share: "M12 15V4M8 7.5l4-4 4 4M5.5 12v8h13v-8",
  daily: "M5 6h14v14H5zM5 10.5h14M9 3.5v4M15 3.5v4",
  learn: "m3 9.5 9-4.5 9 4.5-9 4.5zM7 12v4.5c3 2.5 7 2.5 10 0V12",
  puzzles: "M5 8h4.5a2.5 2.5 0 1 1 3 0H17v4.5a2.5 2.5 0 1 1 0 3V20H5z",
  picker: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
  games: "M4 12a8 8 0 1 0 16 0 8 8 0 0 0-16 0M12 7.5V12l3 2",
  link: "M10 8H8a4 4 0 0 0 0 8h2M14 8h2a4 4 0 0 1 0 8h-2M9 12h6",
  statistics: "M6 19v-6M12 19V5M18 19v-9",
  settings: "M4 8h16M4 16h16M9 5v6M15 13v6",
  rules: "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13",
  backup: "M8 4v12M4.5 12.5 8 16l3.5-3.5M16 20V8M12.5 11.5 16 8l3.5 3.5",
  devices: "M11 15H3V5h15v3M6 18.5h5M14.5 11H21v9.5h-6.5z",
  keys: "M3 7h18v11H3zM8 14.5h8M7 10.5h.1M12 10.5h.1M17 10.5h.1",
} satisfies { [Name in Command]?: string };

type Item = keyof typeof ICONS;

export function commandGroup(kind: string, run: Run, ...commands: (Item | false)[]): HTMLElement {
  const item = (command: Item): HTMLElement => {
    const act = (): void => run(command);
    const label = t(`menu.${command}`);
    const element = (command === "restart" ? leaveBy : button)(label, act, { "data-command": command });
    element.prepend(icon(ICONS[command]));
    return element;
  };
  return el("div", { class: `menu ${kind}` }, ...commands.map((command) => command && item(command)));
}

export function openMenu(game: string, run: Run): void {
  openDialog(
    t("menu.title"),
    commandGroup("tiled", run, "restart", "pause", "stock", "share"),
    commandGroup(
      "listed",
      run,
      has(game, "lessons") && "learn",
      has(game, "puzzles") && "puzzles",
      "rules",
      "games",
      "link",
    ),
    commandGroup("listed", run, "settings", "statistics", "devices", "backup", "keys"),
    note(t("menu.note"), " ", el("a", { href: "credits.txt", target: "_blank" }, t("menu.credits"))),
  );
}
