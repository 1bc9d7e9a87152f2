import { THEMES } from "../../storage/formats.ts";
import type { Records } from "../../storage/records.ts";
import { el } from "../dom.ts";
import { t } from "../words/catalogue.ts";
import { captioned, openDialog, radios } from "./dialog.ts";

const SWITCHES = [
  "autoplay",
  "runs",
  "tapToSelect",
  "liveVerdict",
  "fourColours",
  "leftHanded",
  "sound",
] as const;

export function openSettings(records: Records): void {
  const switches = SWITCHES.map((key) => {
    const input = el("input", { type: "checkbox", name: key });
    input.checked = records.settings[key];
    input.addEventListener("change", () => records.changeSettings({ [key]: input.checked }));
    return el(
      "label",
      { class: "switch" },
      captioned(t(`settings.${key}`), t(`settings.${key}Caption`)),
      input,
    );
  });
  const themes = radios(
    t("settings.theme"),
    THEMES.map((theme) => [theme, t(`theme.${theme}`)]),
    records.settings.theme,
    (theme) => records.changeSettings({ theme }),
  );
  openDialog(t("menu.settings"), themes, ...switches);
}
