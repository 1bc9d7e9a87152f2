/** Chooses the reader's language, and fetches its messages. English stands in for any that do not arrive. */

import folder from "virtual:translations";
import { LANGUAGES, type Language, type Settings } from "../../storage/formats.ts";
import { linkChoices } from "../settings/link-choices.ts";
import { addMessages, formatMessage, type MessageKey, setLocale } from "./catalogue.ts";

let language: Language = "en";

export function currentLanguage(): Language {
  return language;
}

/** A link's choice comes first, then the setting, then the browser's. */
export async function speak(setting: Settings["language"]): Promise<void> {
  const wanted = [linkChoices.lang, setting, ...navigator.languages];
  const known = wanted.map((tag) =>
    LANGUAGES.find((each) => each.slice(0, 2) === tag?.split(/[-_]/)[0]?.toLowerCase()),
  );
  const chosen = known.find(Boolean) ?? "en";
  if (chosen === "en" || !(await fetchMessages(chosen, "first"))) return;
  language = chosen;
  setLocale(chosen);
  document.documentElement.lang = chosen;
  for (const element of document.querySelectorAll<HTMLElement>("[data-word], [data-label]")) {
    const { word, label } = element.dataset;
    const text = formatMessage((word ?? label) as MessageKey);
    if (word) element.textContent = text;
    else element.setAttribute("aria-label", text);
  }
}

/** Loads the messages that the first deal does not need. */
export async function loadLaterMessages(): Promise<void> {
  if (language === "en" || !(await fetchMessages(language, "later"))) await import("./later.ts");
}

export function translationAddress(of: Language, part: "first" | "later"): string {
  return `${folder}${of}-${part}.json`;
}

async function fetchMessages(of: Language, part: "first" | "later"): Promise<boolean> {
  try {
    addMessages([await (await fetch(translationAddress(of, part))).json()]);
    return true;
  } catch {
    return false;
  }
}
