import type { App } from "../../app.ts";
import type { Settings } from "../../storage/formats.ts";
import { el } from "../dom.ts";
import { captioned, type Option, openDialog, radios } from "./dialog.ts";

type Switch = { [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never }[keyof Settings];

const THEMES: Option<Settings["theme"]>[] = [
  ["system", "System"],
  ["light", "Light"],
  ["dark", "Dark"],
  ["contrast", "High contrast"],
];

const SWITCHES: [key: Switch, name: string, caption: string][] = [
  ["autoplay", "Autoplay safe cards", "Only cards that can never be needed again."],
  ["runs", "Run shortcut", "Drag a built run when empty columns could carry it."],
  ["tapToSelect", "Tap to select, then place", "Otherwise a tap plays a card to its best place."],
  ["liveVerdict", "Always show whether I can win", "It looks at the hidden cards, so wins count as helped."],
  ["fourColours", "Four colours", "Red and orange against black and navy."],
  ["leftHanded", "Left-handed", "Puts the stock on the left."],
  ["sound", "Sound", "Soft sounds as cards move."],
];

export function openSettings(app: App): void {
  const switches = SWITCHES.map(([key, name, caption]) => {
    const input = el("input", { type: "checkbox", name: key });
    input.checked = app.settings[key];
    input.addEventListener("change", () => app.configure({ [key]: input.checked }));
    return el("label", { class: "switch" }, captioned(name, caption), input);
  });
  openDialog(
    "Settings",
    radios("Theme", THEMES, app.settings.theme, (theme) => app.configure({ theme })),
    ...switches,
  );
}
