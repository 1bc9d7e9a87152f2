/** What a review has found, in words. */

import type { Findings } from "../../../coach/review.ts";
import type { Mistake } from "../../../engine/solver.ts";
import { describe } from "../../table/commentary.ts";
import { t } from "../../words/catalogue.ts";
import { explain, moveWords, percent, points, sentences } from "../../words/sentences.ts";

export type Words = [title: string, text: string];

/** Less than this, in points, does not show on the graph. */
const VISIBLE = 2;

export function summaryWords({ analysis, coachGame, coachPeeks, hasCoach }: Findings): Words {
  if (!analysis?.done) return [t("review.working"), t("review.workingText")];
  const { accuracy, fortune, habit } = analysis;
  return [
    t("review.accuracy", { accuracy: Math.round(accuracy) }),
    sentences(
      hasCoach && !coachPeeks && (coachGame ? t("review.coach", coachGame) : t("review.coachPlaying")),
      t("review.fortune", { fortune }),
      habit && t("review.habit", habit),
    ),
  ];
}

/** The move that led to a position, and whether it was the card or the choice that changed the chance. */
export function playedWords({ shifts, analysis }: Findings, move: number): Words {
  const [shift, change, chance] = [shifts[move - 1], analysis?.changes[move - 1], analysis?.chances[move]];
  const title = shift ? sentences(t("move.title", { move }), describe(shift)) : t("graph.move", { move });
  if (!analysis?.done || chance === undefined) return [title, t("review.working")];
  if (!change) return [title, t("move.offered", { chance: percent(chance) })];
  const avoidable = [...analysis.mistakes, ...analysis.slips.filter((slip) => slip.avoidable)];
  const [choice, luck] = [points(change.choice), points(change.luck)];
  const text = sentences(
    avoidable.some((costly) => costly.move === move)
      ? t("move.choice", { points: choice })
      : choice >= VISIBLE && t("move.corrected", { points: choice }),
    luck > 0 && t("move.luck", { points: luck, kind: change.luck > 0 }),
  );
  return [title, text || t("move.even")];
}

export function mistakeWords({ move, cost, played, idea }: Mistake): Words {
  return [
    t("mistake.title", { move, points: points(cost) }),
    sentences(moveWords(played, "played"), explain(`idea.${idea.goal.code}`, idea.goal)),
  ];
}

export function hindsightWords({ analysis, hindsight }: Findings): Words {
  if (!hindsight?.done) return [t("hindsight.working"), t("hindsight.workingText")];
  const { conclusion, lastWinnable = 0, firstLost, losingMove } = hindsight;
  const lostBy = firstLost !== undefined && t("hindsight.lostBy", { move: firstLost });
  switch (conclusion) {
    case "stillWinnable":
    case "neverWinnable":
      return [t(`hindsight.${conclusion}`), t(`hindsight.${conclusion}Text`)];
    case "losingMove":
      return [
        t("hindsight.losingMove", { move: lastWinnable + 1 }),
        sentences(losingMove && moveWords(losingMove, "played"), t("hindsight.losingMoveText")),
      ];
    case "lastWin": {
      const suspect = analysis?.mistakes.find(
        ({ move }) => lastWinnable < move && move <= (firstLost ?? move),
      );
      return [
        t("hindsight.lastWin", { move: lastWinnable }),
        sentences(lostBy, suspect ? t("hindsight.suspect", { move: suspect.move }) : t("hindsight.goBack")),
      ];
    }
    case "noWinFound":
      return [t("hindsight.noWinFound"), sentences(lostBy, t("hindsight.noWinFoundText"))];
  }
}
