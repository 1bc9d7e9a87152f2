/** What a review has found, in words. */

import type { Findings } from "../../../coach/review.ts";
import { conclusionOf, drawsOf, headlineOf } from "../../../coach/summary.ts";
import type { Hindsight, Mistake } from "../../../engine/solver.ts";
import { t } from "../../words/catalogue.ts";
import { sentences } from "../../words/sentences.ts";
import { moveWords, percent } from "../step-words.ts";

export type Words = [title: string, text: string];

export function summaryWords({ analysis, standing }: Findings): Words {
  if (!analysis?.done) return [t("review.working"), t("review.workingText")];
  const { offered, luck, cost } = analysis;
  return [
    t(`headline.${headlineOf(analysis, standing)}`),
    sentences(
      t("review.offered", { chance: percent(offered) }),
      t("review.draws", { draws: drawsOf(analysis), points: points(luck) }),
      t("review.choices", { points: points(cost) }),
    ),
  ];
}

export function mistakeWords({ analysis }: Findings, { move, cost, played }: Mistake): Words {
  const before = analysis?.chances[move - 1] ?? cost;
  return [
    t("mistake.title", { move, points: points(cost) }),
    sentences(
      moveWords(played, "played"),
      t("mistake.fell", { before: percent(before), after: percent(before - cost) }),
    ),
  ];
}

export function hindsightWords({ moves, analysis }: Findings, hindsight: Hindsight): Words {
  if (!hindsight.done) return [t("hindsight.working"), t("hindsight.workingText")];
  const conclusion = conclusionOf(hindsight, moves.length, analysis);
  switch (conclusion.code) {
    case "stillWinnable":
    case "neverWinnable":
      return [t(`hindsight.${conclusion.code}`), t(`hindsight.${conclusion.code}Text`)];
    case "losingMove":
      return [t("hindsight.losingMove", conclusion), t("hindsight.losingMoveText")];
    case "lastWin": {
      const { from, to, suspect } = conclusion;
      return [
        t("hindsight.lastWin", { move: from }),
        sentences(
          to !== undefined && t("hindsight.lostBy", { move: to }),
          suspect === undefined ? t("hindsight.goBack") : t("hindsight.suspect", { move: suspect }),
        ),
      ];
    }
    case "noWinFound":
      return [
        t("hindsight.noWinFound"),
        sentences(
          conclusion.to !== undefined && t("hindsight.lostBy", { move: conclusion.to }),
          t("hindsight.noWinFoundText"),
        ),
      ];
  }
}

export function points(change: number): number {
  return Math.round(Math.abs(change) * 100);
}
