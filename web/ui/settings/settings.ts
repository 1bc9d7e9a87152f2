import { PACES } from "../../board/motion.ts";
import type { Game } from "../../game/game.ts";
import { LOOKS } from "../../storage/formats.ts";
import type { Records } from "../../storage/records.ts";
import type { Settings } from "../../storage/settings.ts";
import { sampleDeck } from "../learn/card-pictures.ts";
import { captioned, div, note } from "../parts/blocks.ts";
import { openDialog } from "../parts/dialog.ts";
import { el, fill } from "../parts/dom.ts";
import { radios, select } from "../parts/fields.ts";
import { formatMessage, t } from "../words/catalogue.ts";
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
type Choice = keyof typeof LOOKS;

const SAMPLE_WIDTH = 54;
const SAMPLE_FACES = ["TH", "9C", "8D"];
/** About as long as a move across the table takes. */
const SAMPLE_FLIGHT_MS = 300;

export function openSettings({ records }: Game): void {
  const preview = el("div", { class: "preview", role: "img", "aria-label": t("settings.preview") });
  const toggle = (key: Switch): HTMLElement =>
    settingSwitch(records, key, () => showPreview(preview, records.settings));
  const choose = (key: Choice, value: string): void => {
    if (key === "theme") dropLinkChoice("theme");
    records.changeSettings({ [key]: value });
    showPreview(preview, records.settings, key === "speed");
  };
  const choice = (key: Choice): HTMLElement =>
    radios<string>(
      t(`settings.${key}`),
      LOOKS[key].map((value) => [value, formatMessage(`${key}.${value}`)]),
      (key === "theme" && linkChoices.theme) || records.settings[key],
      (value) => choose(key, value),
    );
  showPreview(preview, records.settings);
  openDialog(
    t("menu.settings"),
    div("look", preview, ...LOOK_SWITCHES.map(toggle), ...(Object.keys(LOOKS) as Choice[]).map(choice)),
    el("h3", {}, t("settings.play")),
    ...PLAY_SWITCHES.map(toggle),
    meterChoice(records),
    languageChoice(records),
  );
}

export function settingSwitch(records: Records, key: Switch, then?: () => void): HTMLElement {
  const input = el("input", { type: "checkbox", name: key });
  input.checked = records.settings[key];
  input.addEventListener("change", () => {
    records.changeSettings({ [key]: input.checked });
    then?.();
  });
  const name = captioned(t(`settings.${key}`), t(`settings.${key}Caption`));
  return el("label", { class: "switch" }, name, input);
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
function showPreview(preview: HTMLElement, { largePrint, speed }: Settings, deal = false): void {
  const deck = sampleDeck(SAMPLE_WIDTH, largePrint);
  const cards = [deck.back(), ...SAMPLE_FACES.map((face) => deck.face(face))];
  for (const card of cards) card.style.width = `${card.width / deck.scale}px`;
  fill(preview, ...cards);
  const [back, last] = [cards[0], cards.at(-1)];
  if (!deal || !back || !last || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const transform = [`translateX(${back.offsetLeft - last.offsetLeft}px)`, "none"];
  last.animate({ transform }, { duration: SAMPLE_FLIGHT_MS * PACES[speed], easing: "ease-out" });
}
