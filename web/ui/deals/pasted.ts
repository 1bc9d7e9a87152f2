/** Whether pasted text is meant as a link or as a layout. */

import { isLayout, type LayoutProblem, readLayout, readLink, writeLayout } from "../../engine/reader.ts";
import type { Link } from "../../engine/types.ts";
import { inReadersWords } from "./deal-names.ts";

/** Gives the text to open as a link, which may yet be refused, or else what is wrong with the layout. */
export function readPasted(pasted: string, current: Link, layoutGame?: string): string | LayoutProblem {
  const text = inReadersWords(pasted);
  const layout = readLayout(text, layoutGame, current);
  const link = readLink(text, current);
  if (layout.kind === "link") {
    // A title may name the very same deal, whose number is worth keeping.
    const isSame =
      link.kind === "link" && writeLayout(link.link, "text") === writeLayout(layout.link, "text");
    return (isLayout(text) || layout.deal.fromPosition) && !isSame ? layout.link : text;
  }
  if (layout.kind === "nothing") return text;
  const linkHasCards = link.kind === "link" ? link.deal.seed === undefined : /cards=/i.test(text);
  const isNoLink = link.kind === "nothing" || (link.kind !== "link" && !text.includes("="));
  return isNoLink || (isLayout(text) && !linkHasCards) ? layout.problem : text;
}

/** Whether text may be a layout that is still being typed: it has some cards, or a label such as "Game:". */
export function isLayoutSoFar(text: string): boolean {
  if (/(seed|cards)=/i.test(text)) return false;
  return (
    readLayout(text).kind !== "nothing" ||
    (/^\s*\p{L}+ ?:(?!\/)/u.test(text) && readLink(text).kind !== "link")
  );
}
