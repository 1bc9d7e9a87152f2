/** The reader knows a deal's name only in English, so the page's own words for one are put into it. */

import { games } from "../../engine/rules.ts";
import { DEAL_KINDS } from "../../storage/formats.ts";
import { t } from "../words/catalogue.ts";
import { gameName, REDEALS, redealsName } from "../words/names.ts";

/** An entry in a list of games, whose outcome and date hold numbers that are not the deal's. */
const ENTRY = /^(.*\d.*)\n[^·\n]+(·.*)·[^·\n]+\s*$/;

export function inReadersWords(text: string): string {
  if (text.includes("=")) return text;
  const english = new Map(phrases().map(([own, meant]) => [own.toLowerCase(), meant]));
  const longestFirst = [...english.keys()].sort((a, b) => b.length - a.length);
  const pattern = longestFirst.map((phrase) => phrase.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join("|");
  const translated = text.replace(new RegExp(pattern, "gi"), (own) => english.get(own.toLowerCase()) ?? own);
  // An entry is short, and the search for one is slow on a long line.
  return text.length > 500 ? translated : translated.replace(ENTRY, "$1 $2");
}

function phrases(): [own: string, meant: string][] {
  const kinds = [...DEAL_KINDS.map((kind) => t(`kind.${kind}`)), t("title.replay"), t("title.practice")];
  return [
    ...games().flatMap(({ id }): [string, string][] => [
      [gameName(id), id],
      [t("title.pageWithDeal", { game: gameName(id), seed: "\n" }).replace(/\n.*/, ""), `${id} no. `],
    ]),
    ...REDEALS.map((count): [string, string] => [redealsName(count), `${count} redeal`]),
    ...kinds.map((kind): [string, string] => [`${kind} ·`, "·"]),
  ];
}
