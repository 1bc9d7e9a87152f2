import { LANGUAGES, type Language } from "../../storage/formats.ts";
import type { Records } from "../../storage/records.ts";
import type { Settings } from "../../storage/settings.ts";
import { note } from "../parts/blocks.ts";
import { el } from "../parts/dom.ts";
import { type Option, select } from "../parts/fields.ts";
import { t } from "../words/catalogue.ts";
import { language, languageFor, translationFiles } from "../words/language.ts";
import { dropLinkChoice, linkChoices } from "./link-choices.ts";

const GIVE_UP_MS = 8000;

/** Each language is named in itself, so that it can be found from any other. */
function ownName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** Offline, a reload would come back in English or, with no service worker, not at all. */
function canReloadIn(language: Language): Promise<boolean> {
  const addresses = [location.pathname, ...(language === "en" ? [] : translationFiles(language))];
  return new Promise((resolve) => {
    setTimeout(resolve, GIVE_UP_MS, false);
    Promise.all(addresses.map((address) => fetch(address))).then(
      (answers) => resolve(answers.every(({ ok }) => ok)),
      () => resolve(false),
    );
  });
}

export function languageChoice(records: Records): HTMLElement {
  const options = LANGUAGES.map((language): Option<string> => [language, ownName(language)]);
  options.unshift(["browser", t("language.browser")]);
  const chosen = linkChoices.lang ? language : records.settings.language;
  const failure = el("p", { class: "fault", role: "status" });
  const choose = async (language: string): Promise<void> => {
    if (!(await canReloadIn(languageFor(language)))) {
      failure.textContent = t("settings.languageFailed");
      failure.scrollIntoView({ block: "nearest" });
      Object.assign(choice.querySelector("select") ?? {}, { value: chosen });
      return;
    }
    dropLinkChoice("lang");
    records.changeSettings({ language: language as Settings["language"] });
    await records.settled();
    // Where nothing can be stored, the address has to carry the choice.
    if (records.trouble && language !== "browser") location.search = `lang=${language}`;
    else location.reload();
  };
  const choice = select(t("settings.language"), options, chosen, choose);
  return el("div", {}, choice, failure, note(t("settings.languageCaption")));
}
