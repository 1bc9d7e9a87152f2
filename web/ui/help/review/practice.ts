/** Practice from a review: another try at a mistake, its better plan, or free play. */

import "../../../styles/review.css";
import type { Cancel, Coach } from "../../../coach/coach.ts";
import { judgeRetries } from "../../../coach/judging.ts";
import { guide, routeOf } from "../../../coach/route.ts";
import type { Mistake, Retry } from "../../../engine/solver.ts";
import type { Practice } from "../../../game/activity.ts";
import { button, type Child, PRIMARY } from "../../parts/dom.ts";
import { say } from "../../table/notice.ts";
import { focusTable, type PanelContent, panel, type Screen } from "../../table/panel.ts";
import { t } from "../../words/catalogue.ts";
import { percent, points } from "../../words/sentences.ts";
import { StepView } from "../step-view.ts";
import { apologise } from "../unavailable.ts";
import { mistakeWords, type Words } from "./review-words.ts";

export function practiceScreen(coach: Coach, practice: Practice): Screen {
  const { game } = coach;
  const stops: Cancel[] = [];
  const back = (): void => game.leave();
  const beginAgain = (stage: Practice["stage"]): void => game.begin({ ...practice, stage });
  const planButton = (): HTMLElement => button(t("coach.show-me"), () => beginAgain("plan"));
  const content = (title: Child, text: Child, ...actions: Child[]): PanelContent => ({
    name: "review-practice",
    title,
    text,
    actions: [...actions, button(t("retry.back"), back)],
    keys: { Escape: back },
  });
  const tell = (words: Words, ...actions: Child[]): void =>
    panel.set("activity", content(...words, ...actions));

  const retry = (mistake: Mistake): void => {
    const again = (): void => beginAgain("retry");
    const answer = (judged?: Retry): void => {
      if (!judged) tell([t("retry.title"), mistakeWords(mistake)[1]], planButton());
      else if (judged.verdict === "good" || game.view.status === "won")
        playFreely(t("retry.good"), judged.chance);
      else if (judged.verdict === "unfinished")
        tell([t("retry.unfinished"), t("retry.unfinishedText")], planButton());
      else {
        const text = t("retry.worseText", { points: points(judged.best - judged.chance) });
        tell([t("retry.worse"), text], button(t("retry.again"), again, PRIMARY), planButton());
      }
    };
    stops.push(judgeRetries(coach, practice.link, { answer, unavailable: () => apologise(again) }));
    focusTable();
  };

  const followPlan = ({ idea }: Mistake): void => {
    const route = routeOf(practice.link, idea, game.records.settings);
    const view = new StepView();
    const play = button(t("hint.play"), () => game.play(game.marked?.moves ?? ""), PRIMARY);
    const shown = content(view.title, view.text, view.progress, play);
    if (game.view.cursor === game.span.first) coach.countHint(route.stops);
    const stop = guide(game, route, {
      reached(place) {
        view.show(place);
        game.mark("activity", place.step);
        panel.set("activity", shown);
      },
      ended(how) {
        if (how === "strayed") return playFreely();
        playFreely(t("retry.planDone"), idea.chance);
        // One press too many on Play it must not land on Play on.
        panel.interrupt();
      },
    });
    stops.push(stop);
  };

  /** Nothing more is judged. The praise stands until the next move. */
  const playFreely = (praise?: string, chance = 0): void => {
    const playOn = (): void => {
      game.playOn();
      if (game.view.status === "playing") say(t("retry.playingOn"));
    };
    const show = (news?: string): void => {
      const { status } = game.view;
      const main =
        game.canPlayOn && button(t(status === "won" ? "retry.keepWin" : "retry.playOn"), playOn, PRIMARY);
      if (status !== "playing") tell([t(`retry.${status}`), t(`retry.${status}Text`)], main);
      else if (news) tell([news, t("retry.goodText", { chance: percent(chance) })], main, planButton());
      else tell([t("retry.practice"), t("retry.practiceText")], main);
    };
    let shown: string | undefined;
    for (const stop of stops.splice(0)) stop();
    game.amend(practice, { stage: "free" });
    stops.push(
      game.onChange(() => {
        if (shown !== game.view.status) show();
        shown = game.view.status;
      }),
    );
    show(praise);
  };

  const { stage, mistake } = practice;
  if (!mistake || stage === "free") playFreely();
  else if (stage === "plan") followPlan(mistake);
  else retry(mistake);
  return { stops };
}
