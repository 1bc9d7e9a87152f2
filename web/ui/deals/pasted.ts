/** Reads what is pasted, which may be a link or a layout, and in any of the page's languages. */

import {
  isMeantAsLayout,
  type LayoutProblem,
  readLayout,
  readLink,
  translateName,
} from "../../engine/reader.ts";
import { games, redealChoices } from "../../engine/rules.ts";
import type { Link } from "../../engine/types.ts";
import { DEAL_KINDS } from "../../storage/formats.ts";
import { t } from "../words/catalogue.ts";
import { gameName, redealsName } from "../words/names.ts";

/** Gives the text to open as a link, which may yet be refused, or else what is wrong with the layout. */
export function readPasted(pasted: string, current: Link, layoutGame?: string): string | LayoutProblem {
  const text = inReadersWords(pasted);
  if (!isMeantAsLayout(text, layoutGame, current)) return text;
  const layout = readLayout(text, layoutGame, current);
  return layout.kind === "link" ? layout.link : layout.problem;
}

/** Whether text may be a layout that is still being typed: it has some cards, or a label such as "Game:". */
export function isLayoutSoFar(text: string): boolean {
  if (/(seed|cards)=/i.test(text)) return false;
  return (
    readLayout(text).kind !== "nothing" ||
    (/^\s*\p{L}+ ?:(?!\/)/u.test(text) && readLink(text).kind !== "link")
  );
}

/** The reader knows a deal's name only in English, so the page's own words for one go with the text. */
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
