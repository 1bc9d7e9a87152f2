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
    return isLayout(text) && !isSame ? layout.link : text;
  }
  if (layout.kind === "nothing") return text;
  const linkHasCards = link.kind === "link" ? link.deal.seed === undefined : /cards=/i.test(text);
  // The title of a printed position links to its deal, which is not what the cards show.
  const isPosition = layout.problem.code === "midGame";
  return isPosition || link.kind === "nothing" || (isLayout(text) && !linkHasCards) ? layout.problem : text;
}
