/** "Can I still win?" */

import type { Coach } from "../../coach/coach.ts";
import { replayWin } from "../../coach/replay.ts";
import { askVerdict } from "../../coach/verdict.ts";
import type { Finding } from "../../engine/solver.ts";
import type { Line } from "../../engine/types.ts";
import { button, type Child, PRIMARY } from "../parts/dom.ts";
import { panel } from "../table/panel.ts";
import { t } from "../words/catalogue.ts";
import { percent } from "../words/sentences.ts";
import { beginReview } from "./begin-review.ts";
import { apologise } from "./unavailable.ts";

const ASKED_SECONDS = 8;
const LONGER_SECONDS = 40;

export function showVerdict(coach: Coach): void {
  const showMe = button(t("coach.show-me"), () => showWin(coach), PRIMARY);
  whenWinnable(coach, () => tell("winnable", t("verdict.winnableText"), showMe));
}

export function showWin(coach: Coach): void {
  whenWinnable(coach, (win) => replayWin(coach.game, win));
}

/** Searches from the position shown. Any answer but a win is told here. */
function whenWinnable(coach: Coach, onWin: (win: Line) => void, seconds = ASKED_SECONDS): void {
  const { game } = coach;
  const look = (time: number): void => whenWinnable(coach, onWin, time);
  const unavailable = (): void => apologise(() => look(seconds));
  const estimate = ({ chance }: { chance: number }): void => {
    const { stockUnknown } = game.view;
    const text = t(stockUnknown ? "verdict.stockUnknown" : "verdict.unknownText", {
      chance: percent(chance),
    });
    const longer = button(t("verdict.longer"), () => look(LONGER_SECONDS), PRIMARY);
    tell("unknown", text, !stockUnknown && seconds < LONGER_SECONDS && longer);
  };
  const answer = ({ verdict, moves }: Finding): void => {
    if (verdict === "winnable") onWin(moves);
    else if (verdict === "unknown")
      cancel = coach.ask("hint", game.position.link, { answer: estimate, unavailable });
    else {
      const whereLost = button(t("coach.hindsight"), () => beginReview(game, "hindsight"), PRIMARY);
      tell(verdict, t("verdict.unwinnableText"), game.inPlay && game.view.moves > 0 && whereLost);
    }
  };
  let cancel = askVerdict(coach, { seconds, cores: "spare" }, { answer, unavailable });
  panel.show({
    name: "searching",
    title: t("verdict.searching"),
    text: t("verdict.peeks"),
    actions: [button(t("action.cancel"), panel.close)],
    keys: { Escape: panel.close },
    onClose: () => cancel(),
  });
}

function tell(verdict: Finding["verdict"], text: string, next: Child): void {
  const actions = [next, button(t("action.close"), panel.close)];
  panel.show({ name: verdict, title: t(`verdict.${verdict}`), text, actions, keys: { Escape: panel.close } });
}
