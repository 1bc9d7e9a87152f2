/** The hint's panel, which stays until its plan is played or left. */

import type { Coach } from "../../coach/coach.ts";
import { type Hint, Hints } from "../../coach/hints.ts";
import { takesMoves } from "../../game/activity.ts";
import { button, PRIMARY } from "../parts/dom.ts";
import { say } from "../table/notice.ts";
import { type PanelContent, panel } from "../table/panel.ts";
import { t } from "../words/catalogue.ts";
import { percent, sentences } from "../words/sentences.ts";
import { StepView } from "./step-view.ts";
import { apologise } from "./unavailable.ts";

const SLOW_MS = 400;

/** Returns the command that asks for a hint. */
export function offerHints(coach: Coach): () => void {
  const { game } = coach;
  const view = new StepView();
  let slow: number | undefined;
  const stopWaiting = (): void => clearTimeout(slow);
  const hints = new Hints(coach, {
    show(hint) {
      stopWaiting();
      game.mark("hint", hint?.step);
      playButton.hidden = !takesMoves(game.activity);
      if (hint) view.show(hint, cautionFor(hint));
      panel.set("hint", hint && content);
    },
    stuck() {
      stopWaiting();
      say(t("purpose.stuck"));
    },
    unavailable() {
      stopWaiting();
      apologise(ask);
    },
  });
  const playButton = button(t("hint.play"), () => hints.play(), PRIMARY);
  const content: PanelContent = {
    name: "hint",
    title: view.title,
    text: view.text,
    actions: [view.progress, playButton, button(t("hint.another"), () => hints.another())],
    exit: () => hints.close(),
  };
  const ask = (): void => {
    if (game.atDeadEnd) say(t("purpose.stuck"));
    if (game.view.status !== "playing" || game.atDeadEnd) return;
    panel.close();
    stopWaiting();
    slow = window.setTimeout(() => say(t("hint.thinking")), SLOW_MS);
    hints.ask();
  };
  game.onChange(stopWaiting);
  return ask;
}

function cautionFor({ worse, peeked, hopeless, alone }: Hint): string {
  return sentences(
    alone && t("hint.alone"),
    worse && t("hint.worse", { chance: percent(worse.chance), best: percent(worse.best) }),
    peeked ? t(`hint.${peeked}`) : hopeless && t("hint.hopeless"),
  );
}
