/** Why a layout is not a deal. */

import type { LayoutProblem } from "../engine/reader.ts";
import { t } from "./words/catalogue.ts";
import { cardName, explain, listOf } from "./words/names.ts";

export function explainLayout(problem: LayoutProblem): string {
  const lead = explain(`layout.${problem.code}`, problem);
  if (problem.code !== "wrongCards") return lead;
  const { misfit, surplus, missing } = problem;
  const tooOften = surplus.slice(0, 2).map(({ card, lines }) => {
    const places = [...new Set(lines)].slice(0, 4).map(String);
    return explain("layout.surplusCard", {
      card,
      count: lines.length,
      places: places.length,
      lines: listOf(places),
    });
  });
  const lacks = { count: missing.length, cards: listOf(missing.slice(0, 4).map(cardName)) };
  return [
    lead,
    ...(misfit ? [explain("layout.misfit", misfit)] : []),
    ...tooOften,
    ...(lacks.count > 0 ? [t("link.missingCards", lacks)] : []),
  ].join(" ");
}
