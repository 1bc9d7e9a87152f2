import { PACES } from "../../board/motion.ts";
import { sampleCards } from "../../board/samples.ts";
import { BACKS, FELTS, type Settings, SPEEDS, THEMES } from "../../storage/formats.ts";
import type { Records } from "../../storage/records.ts";
import { openDialog } from "../parts/dialog.ts";
import { el, fill } from "../parts/dom.ts";
import { captioned, note, radios, select } from "../parts/fields.ts";
import { formatMessage, type MessageKey, t } from "../words/catalogue.ts";
import { languageChoice } from "./language-choice.ts";
import { dropLinkChoice, linkChoices } from "./link-choices.ts";

const LOOK_SWITCHES = ["largePrint", "fourColours"] as const;
const PLAY_SWITCHES = [
  "autoplay",
  "runs",
  "tapToSelect",
  "slowDoubleTaps",
  "leftHanded",
  "showClock",
  "sound",
] as const;
type Switch = (typeof LOOK_SWITCHES | typeof PLAY_SWITCHES)[number] | "singleKeys";
const CHOICES = { theme: THEMES, felt: FELTS, back: BACKS, speed: SPEEDS };

const SAMPLE_FACES = ["TH", "9C", "8D"];
/** About as long as a move across the table takes. */
const SAMPLE_FLIGHT_MS = 300;

export function openSettings(records: Records): void {
  const preview = el("div", { class: "preview", role: "img", "aria-label": t("settings.preview") });
  const change = (changes: Partial<Settings>): void => {
    if (changes.theme) dropLinkChoice("theme");
    records.changeSettings(changes);
    showPreview(preview, records.settings, "speed" in changes);
  };
  const toggle = (key: Switch): HTMLElement => settingSwitch(key, records.settings, change);
  const choice = (key: keyof typeof CHOICES): HTMLElement =>
    radios<string>(
      t(`settings.${key}`),
      CHOICES[key].map((value) => [value, formatMessage(`${key}.${value}` as MessageKey)]),
      (key === "theme" && linkChoices.theme) || records.settings[key],
      (value) => change({ [key]: value }),
    );
  showPreview(preview, records.settings, false);
  openDialog(
    t("menu.settings"),
    el(
      "div",
      { class: "look" },
      preview,
      ...LOOK_SWITCHES.map(toggle),
      choice("theme"),
      choice("felt"),
      choice("back"),
      choice("speed"),
    ),
    el("h3", {}, t("settings.play")),
    ...PLAY_SWITCHES.map(toggle),
    meterChoice(records),
    languageChoice(records),
  );
}

export function settingSwitch(
  key: Switch,
  settings: Settings,
  change: (changes: Partial<Settings>) => void,
): HTMLElement {
  const input = el("input", { type: "checkbox", name: key });
  input.checked = settings[key];
  input.addEventListener("change", () => change({ [key]: input.checked }));
  return el(
    "label",
    { class: "switch" },
    captioned(t(`settings.${key}`), t(`settings.${key}Caption`)),
    input,
  );
}

function meterChoice(records: Records): HTMLElement {
  const { chanceMeter, liveVerdict } = records.settings;
  const choice = select(
    t("settings.meter"),
    (["off", "estimate", "peeking"] as const).map((meter) => [meter, t(`meter.${meter}`)]),
    liveVerdict ? "peeking" : chanceMeter ? "estimate" : "off",
    (meter) =>
      records.changeSettings({ chanceMeter: meter === "estimate", liveVerdict: meter === "peeking" }),
  );
  return el("div", {}, choice, note(t("settings.meterCaption")));
}

/** With `deal`, the last card flies from the back at the chosen speed. */
function showPreview(preview: HTMLElement, { largePrint, speed }: Settings, deal: boolean): void {
  const cards = sampleCards(SAMPLE_FACES, largePrint);
  fill(preview, ...cards);
  const [back, last] = [cards[0], cards.at(-1)];
  if (!deal || !back || !last || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const start = `translateX(${back.offsetLeft - last.offsetLeft}px)`;
  last.animate(
    { transform: [start, "none"] },
    { duration: SAMPLE_FLIGHT_MS * PACES[speed], easing: "ease-out" },
  );
}
