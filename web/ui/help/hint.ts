import type { Coach } from "../../coach/coach.ts";
import { askHint } from "../../coach/hints.ts";
import type { Settings } from "../../storage/formats.ts";
import { say } from "../notice.ts";
import type { Panel } from "../panel.ts";
import { t } from "../words/catalogue.ts";
import { explain } from "../words/names.ts";
import type { Pointing } from "./pointing.ts";
import { apologise } from "./unavailable.ts";

const SLOW_MS = 400;

export function showHint(coach: Coach, { runs }: Settings, panel: Panel, pointing: Pointing): void {
  const { game } = coach;
  if (game.view.status !== "playing" || panel.name === "dead-end") return;
  panel.close();
  const slow = setTimeout(() => say(t("hint.thinking")), SLOW_MS);
  const settle = (): void => {
    clearTimeout(slow);
    stopListening();
  };
  const stopListening = game.onChange(settle);
  askHint(coach, runs, {
    answer(step) {
      settle();
      if (step) say(`${pointing.at(step)} ${explain(`purpose.${step.purpose.code}`, step.purpose)}`);
      else say(t("purpose.stuck"));
    },
    unavailable() {
      settle();
      apologise(panel);
    },
  });
}
