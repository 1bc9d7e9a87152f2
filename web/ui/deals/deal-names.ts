/** The reader knows a deal's name only in English, so the page's own words for one go with the text. */

import { translateName } from "../../engine/reader.ts";
import { games, redealChoices } from "../../engine/rules.ts";
import { DEAL_KINDS } from "../../storage/formats.ts";
import { t } from "../words/catalogue.ts";
import { gameName, redealsName } from "../words/names.ts";

export function inReadersWords(text: string): string {
  const english = new Map(phrases());
  return translateName(text, [...english.keys()], [...english.values()]);
}

function phrases(): [own: string, meant: string][] {
  const kinds = [...DEAL_KINDS.map((kind) => t(`kind.${kind}`)), t("title.replay"), t("title.practice")];
  return [
    ...games().flatMap(({ id }): [string, string][] => [
      [gameName(id), id],
      [titleBeforeSeed(id), `${id} no. `],
    ]),
    ...redealChoices().map((count): [string, string] => [redealsName(count), `${count} redeal`]),
    ...kinds.map((kind): [string, string] => [`${kind} ·`, "·"]),
  ];
}

function titleBeforeSeed(id: string): string {
  const title = t("title.pageWithDeal", { game: gameName(id), seed: "\n" });
  return title.slice(0, title.indexOf("\n"));
}
