/** Why a link or a layout is refused. */

import type { BadReading } from "../../engine/links.ts";
import type { LayoutProblem } from "../../engine/reader.ts";
import { games } from "../../engine/rules.ts";
import { t } from "../words/catalogue.ts";
import { cardName, listOf } from "../words/names.ts";
import { explain, sentences } from "../words/sentences.ts";

export function explainLink({ problem }: BadReading): string {
  switch (problem.code) {
    case "unknownGame":
      return t("link.unknownGame", { text: problem.text, games: listOf(games().map(({ id }) => id)) });
    case "badMove":
      return `${explain("link.badMove", problem)} ${explain(`refusal.${problem.cause.code}`, problem.cause)}`;
    case "wrongCards":
      return sentences(
        explain("link.wrongCards", problem),
        ...problem.surplus.slice(0, 2).map((each) => explain("link.surplusCard", each)),
        missingWords(problem.missing),
      );
    default:
      return explain(`link.${problem.code}`, problem);
  }
}

function missingWords(faces: string[]): string | undefined {
  if (faces.length === 0) return undefined;
  return t("link.missingCards", { count: faces.length, cards: listOf(faces.slice(0, 4).map(cardName)) });
}

export function explainLayout(problem: LayoutProblem): string {
  const lead = explain(`layout.${problem.code}`, problem);
  if (problem.code === "wrongColumns")
    return sentences(lead, problem.given < problem.needed && t("layout.emptyColumn"));
  if (problem.code !== "wrongCards") return lead;
  const { misfit, surplus, missing } = problem;
  const tooOften = surplus.slice(0, 2).map(({ card, lines }) => {
    const places = [...new Set(lines)].slice(0, 4).map(String);
    const count = lines.length;
    return explain("layout.surplusCard", { card, count, places: places.length, lines: listOf(places) });
  });
  return sentences(lead, misfit && explain("layout.misfit", misfit), ...tooOften, missingWords(missing));
}
