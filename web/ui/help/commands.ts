/** Sets the kinds of help up, and gives the commands that ask for them. */

import "../../styles/help.css";
import type { Board } from "../../board/board.ts";
import type { Coach } from "../../coach/coach.ts";
import { playOut } from "../../coach/play-out.ts";
import type { Records } from "../../storage/records.ts";
import type { Run } from "../commands.ts";
import type { Panel } from "../table/panel.ts";
import { offerHints } from "./hint.ts";
import { showMeters } from "./meters.ts";
import { Pointing } from "./pointing.ts";
import { offerTakeOver, showMe, stepThrough } from "./replay.ts";
import type { ReviewPanel } from "./review/review-panel.ts";
import { apologise } from "./unavailable.ts";
import { showVerdict } from "./verdict.ts";

type HelpCommand =
  "hint" | "play-out" | "verdict" | "show-me" | "step-through" | "offer-take-over" | "review" | "hindsight";

export function helpCommands(
  coach: Coach,
  records: Records,
  panel: Panel,
  board: Board,
  run: Run,
): Record<HelpCommand, () => void> {
  const { game } = coach;
  const pointing = new Pointing(game, board);
  let latestReview: ReviewPanel | undefined;
  const review = async (command: "review" | "hindsight"): Promise<void> => {
    const unavailable = (): void => apologise(panel, () => run(command));
    const loaded = await import("./review/review-panel.ts").catch(unavailable);
    // The table may have changed while that loaded.
    if (!loaded || game.mode !== "play" || game.view.moves === 0) return;
    latestReview = new loaded.ReviewPanel(coach, records, panel, pointing, unavailable);
    latestReview.show(command === "review" ? "summary" : "hindsight");
  };
  const hint = offerHints(coach, records, panel, pointing);
  showMeters(coach, records);
  return {
    hint: () => {
      latestReview?.answerTouch();
      hint();
    },
    "play-out": () =>
      game.mode === "replay"
        ? run("offer-take-over")
        : playOut(coach, () => apologise(panel, () => run("play-out"))),
    verdict: () => showVerdict(coach, panel, run),
    "show-me": () => showMe(coach, panel, run),
    "step-through": () => stepThrough(game, panel),
    "offer-take-over": () => latestReview?.answerTouch() || offerTakeOver(game, panel),
    review: () => void review("review"),
    hindsight: () => void review("hindsight"),
  };
}
