/** "Can I still win?" */

import type { Coach } from "../../coach/coach.ts";
import { askVerdict } from "../../coach/verdict.ts";
import type { Finding } from "../../engine/solver.ts";
import type { Line } from "../../engine/types.ts";
import type { Run } from "../commands.ts";
import { button, PRIMARY } from "../parts/dom.ts";
import type { Panel } from "../table/panel.ts";
import { t } from "../words/catalogue.ts";
import { percent } from "./step-words.ts";
import { apologise } from "./unavailable.ts";

const ASKED_SECONDS = 8;
const LONGER_SECONDS = 40;

export function showVerdict(coach: Coach, panel: Panel, run: Run): void {
  const showMe = button(t("coach.show-me"), () => run("show-me"), PRIMARY);
  whenWinnable(coach, panel, run, () => tell(panel, "winnable", t("verdict.winnableText"), showMe));
}

/** Searches from the position shown. Any answer but a win is told here. */
export function whenWinnable(
  coach: Coach,
  panel: Panel,
  run: Run,
  onWin: (win: Line) => void,
  seconds: number = ASKED_SECONDS,
): void {
  const { game } = coach;
  const look = (time: number): void => whenWinnable(coach, panel, run, onWin, time);
  const unavailable = (): void => apologise(panel, () => look(seconds));
  const estimate = ({ chance }: { chance: number }): void => {
    const { stockUnknown } = game.view;
    const longer =
      !stockUnknown &&
      seconds < LONGER_SECONDS &&
      button(t("verdict.longer"), () => look(LONGER_SECONDS), PRIMARY);
    tell(
      panel,
      "unknown",
      t(stockUnknown ? "verdict.stockUnknown" : "verdict.unknownText", { chance: percent(chance) }),
      longer,
    );
  };
  const answer = ({ verdict, moves }: Finding): void => {
    if (verdict === "winnable") onWin(moves);
    else if (verdict === "unknown")
      cancel = coach.ask("hint", game.position.link, { answer: estimate, unavailable });
    else {
      const reviewable = game.inPlay && game.view.moves > 0;
      const whereLost = reviewable && button(t("coach.hindsight"), () => run("hindsight"), PRIMARY);
      tell(panel, verdict, t("verdict.unwinnableText"), whereLost);
    }
  };
  const close = (): void => panel.close();
  let cancel = askVerdict(coach, { seconds, cores: "spare" }, { answer, unavailable });
  panel.show({
    name: "searching",
    title: t("verdict.searching"),
    text: t("verdict.peeks"),
    actions: [button(t("action.cancel"), close)],
    keys: { Escape: close },
    onClose: () => cancel(),
  });
}

function tell(panel: Panel, verdict: Finding["verdict"], text: string, next: HTMLElement | false): void {
  const close = (): void => panel.close();
  panel.show({
    name: verdict,
    title: t(`verdict.${verdict}`),
    text,
    actions: [next, button(t("action.close"), close)],
    keys: { Escape: close },
  });
}
