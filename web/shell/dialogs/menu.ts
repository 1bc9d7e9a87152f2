import type { App } from "../../app.ts";
import { button, el } from "../dom.ts";
import { openBackup } from "./backup.ts";
import { openDaily } from "./daily.ts";
import { leaveBy, note, openDialog } from "./dialog.ts";
import { openGames } from "./games.ts";
import { openKeys } from "./keys.ts";
import { openLinkBox } from "./link-box.ts";
import { openRules } from "./rules.ts";
import { openSettings } from "./settings.ts";
import { openShare } from "./share.ts";
import { openStatistics } from "./statistics.ts";

export function openMenu(app: App): void {
  const items = el(
    "div",
    { class: "menu" },
    button("Rules", () => openRules(app.session.view.game.id)),
    leaveBy("Restart", () => app.run("restart")),
    button("Daily deal", () => openDaily(app)),
    button("Share", () => openShare(app)),
    button("Unfinished games", () => openGames(app)),
    button("Open a link or seed", () => openLinkBox(app)),
    button("Statistics", () => openStatistics(app)),
    button("Settings", () => openSettings(app)),
    button("Export and import", () => openBackup(app)),
    button("Keyboard", openKeys),
  );
  const credits = el("a", { href: "credits.txt", target: "_blank" }, "Credits");
  openDialog("Menu", items, note("No ads, accounts or tracking: your games stay on this device. ", credits));
}
