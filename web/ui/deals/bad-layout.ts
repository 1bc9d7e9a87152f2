/** Why a layout is refused. */

import type { LayoutProblem } from "../../engine/reader.ts";
import { t } from "../words/catalogue.ts";
import { listOf } from "../words/names.ts";
import { explain, sentences } from "../words/sentences.ts";
import { missingWords } from "./bad-link.ts";

export function explainLayout(problem: LayoutProblem): string {
  const lead = explain(`layout.${problem.code}`, problem);
  if (problem.code === "wrongColumns")
    return sentences(lead, problem.given < problem.needed && t("layout.emptyColumn"));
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
  return sentences(lead, misfit && explain("layout.misfit", misfit), ...tooOften, missingWords(missing));
}
