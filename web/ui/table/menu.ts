/** What acts on the game in hand comes first, then what teaches it and other games, then what is looked up now and then. */

import type { Game } from "../../game/game.ts";
import { has, type Part } from "../../game/shipped.ts";
import { LinkBox } from "../deals/link-box.ts";
import { openPicker } from "../deals/picker.ts";
import { openShare } from "../deals/share.ts";
import { openRules } from "../learn/rules.ts";
import { div, note } from "../parts/blocks.ts";
import { leaveBy, openDialog } from "../parts/dialog.ts";
import { button, type Child, el } from "../parts/dom.ts";
import { icon } from "../parts/icons.ts";
import { whenLoaded } from "../parts/loading.ts";
import { openBackup } from "../records/backup.ts";
import { openGames } from "../records/games.ts";
import { openStatistics } from "../records/statistics.ts";
import { openSettings } from "../settings/settings.ts";
import { t } from "../words/catalogue.ts";
import { openKeys } from "./keys.ts";
import { pause } from "./pause.ts";
import { toggleStock } from "./stock.ts";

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
};

type Item = keyof typeof ICONS;

const ACTIONS: Record<Item, (game: Game) => void> = {
  restart: (game) => game.restart(),
  pause,
  stock: toggleStock,
  share: offerToShare,
  daily: (game) => whenLoaded(import("../deals/daily.ts").then(({ openDaily }) => openDaily(game))),
  learn: (game) => whenLoaded(import("../learn/lessons.ts").then(({ openLessons }) => openLessons(game))),
  puzzles: (game) => whenLoaded(import("../learn/puzzles.ts").then(({ openPuzzles }) => openPuzzles(game))),
  picker: openPicker,
  games: openGames,
  link: (game) => new LinkBox(game).show(),
  statistics: openStatistics,
  settings: openSettings,
  rules: (game) => openRules(game.view.game.id),
  backup: openBackup,
  devices: (game) => whenLoaded(import("../records/devices.ts").then(({ openDevices }) => openDevices(game))),
  keys: openKeys,
};

/** Only a game that has these in `data/` offers them. */
const NEEDS: { [Name in Item]?: Part } = { daily: "daily", learn: "lessons", puzzles: "puzzles" };

export function menuGroup(game: Game, kind: string, ...items: Item[]): HTMLElement {
  const entry = (item: Item): Child => {
    if (NEEDS[item] && !has(game.view.game.id, NEEDS[item])) return undefined;
    const label = [icon(ICONS[item]), t(`menu.${item}`)];
    return (item === "restart" ? leaveBy : button)(label, () => ACTIONS[item](game), {
      "data-command": item,
    });
  };
  return div(`menu ${kind}`, ...items.map(entry));
}

export function offerToShare(game: Game): void {
  openShare(game, () => ACTIONS.devices(game));
}

export function openMenu(game: Game): void {
  openDialog(
    t("menu.title"),
    menuGroup(game, "tiled", "restart", "pause", "stock", "share"),
    menuGroup(game, "listed", "learn", "puzzles", "rules", "games", "link"),
    menuGroup(game, "listed", "settings", "statistics", "devices", "backup", "keys"),
    note(t("menu.note"), " ", el("a", { href: "credits.txt", target: "_blank" }, t("menu.credits"))),
  );
}
