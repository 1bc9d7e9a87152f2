/** Chooses the reader's language, and fetches its messages. English stands in until they arrive. */

import folder from "virtual:translations";
import { keepTrying } from "../../board/retry.ts";
import { LANGUAGES, type Language } from "../../storage/formats.ts";
import type { Settings } from "../../storage/settings.ts";
import { linkChoices } from "../settings/link-choices.ts";
import { addMessages, formatMessage, setLocale } from "./catalogue.ts";

/** How long the page waits for a translation before it goes on in English. */
const PATIENCE_MS = 2500;

export let language: Language = "en";
/** Whether the first part of that language's translation has arrived. */
let translated = false;
const listeners: (() => void)[] = [];

/** The first known language among these choices, and then the browser's. */
export function languageFor(...choices: (string | undefined)[]): Language {
  const known = [...choices, ...navigator.languages].map((tag) =>
    LANGUAGES.find((each) => each.slice(0, 2) === tag?.split(/[-_]/)[0]?.toLowerCase()),
  );
  return known.find(Boolean) ?? "en";
}

/** A link's choice comes before the setting. */
export async function speak(setting: Settings["language"]): Promise<void> {
  language = languageFor(linkChoices.lang, setting);
  if (language !== "en") await arrivesInTime(translationFiles(language)[0], translatePage);
}

/** Calls back if the translation arrives after the page has been drawn in English. */
export function onLateTranslation(listener: () => void): void {
  listeners.push(listener);
}

/** Loads the messages that the first deal does not need. */
export async function loadLaterMessages(): Promise<void> {
  if (!translated || !(await arrivesInTime(translationFiles(language)[1]))) await import("./later.ts");
}

export function translationFiles(of: Language): [first: string, later: string] {
  return [`${folder}${of}-first.json`, `${folder}${of}-later.json`];
}

/** A part that does not is still added whenever it comes. */
function arrivesInTime(address: string, onArrival?: () => void): Promise<boolean> {
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MS, false);
    keepTrying(async () => {
      try {
        addMessages([await (await fetch(address)).json()]);
        onArrival?.();
        resolve(true);
      } finally {
        resolve(false);
      }
    });
  });
}

function translatePage(): void {
  translated = true;
  setLocale(language);
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll<HTMLElement>("[data-word], [data-label]")) {
    const { word, label } = element.dataset;
    const text = formatMessage(word ?? label ?? "");
    if (word) element.textContent = text;
    else element.setAttribute("aria-label", text);
  }
  for (const listener of listeners) listener();
}
