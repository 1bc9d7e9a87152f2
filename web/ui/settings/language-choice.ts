import { LANGUAGES, type Settings } from "../../storage/formats.ts";
import type { Records } from "../../storage/records.ts";
import { el } from "../parts/dom.ts";
import { note, type Option, select } from "../parts/fields.ts";
import { t } from "../words/catalogue.ts";
import { currentLanguage } from "../words/language.ts";
import { dropLinkChoice, linkChoices } from "./link-choices.ts";

/** Each language is named in itself, so that it can be found from any other. */
function ownName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export function languageChoice(records: Records): HTMLElement {
  const options = LANGUAGES.map((language): Option<string> => [language, ownName(language)]);
  const chosen = linkChoices.lang ? currentLanguage() : records.settings.language;
  const choose = async (language: string): Promise<void> => {
    dropLinkChoice("lang");
    records.changeSettings({ language: language as Settings["language"] });
    await records.settled();
    // Where nothing can be stored, the address has to carry the choice.
    if (records.trouble && language !== "browser") location.search = `lang=${language}`;
    else location.reload();
  };
  const choice = select(
    t("settings.language"),
    [["browser", t("language.browser")], ...options],
    chosen,
    choose,
  );
  return el("div", {}, choice, note(t("settings.languageCaption")));
}
