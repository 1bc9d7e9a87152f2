/** "Can I still win?", on request and live. */

import type { Cancel, Coach } from "../../coach/coach.ts";
import { askVerdict } from "../../coach/verdict.ts";
import type { Finding } from "../../engine/solver.ts";
import type { Move } from "../../engine/types.ts";
import type { Records } from "../../storage/records.ts";
import type { Run } from "../commands.ts";
import { button, byId, PRIMARY } from "../dom.ts";
import type { Panel } from "../panel.ts";
import { t } from "../words/catalogue.ts";
import { apologise } from "./unavailable.ts";

const ASKED_SECONDS = 8;
const LONGER_SECONDS = 40;
const LIVE_SECONDS = 3;

export function showVerdict(coach: Coach, panel: Panel, run: Run): void {
  const showMe = button(t("coach.show-me"), () => run("show-me"), PRIMARY);
  whenWinnable(coach, panel, run, () => tell(panel, "winnable", showMe));
}

/** Searches from the position shown. Any answer but a win is told here. */
export function whenWinnable(
  coach: Coach,
  panel: Panel,
  run: Run,
  onWin: (moves: Move[]) => void,
  seconds: number = ASKED_SECONDS,
): void {
  const lookLonger = (): void => whenWinnable(coach, panel, run, onWin, LONGER_SECONDS);
  const cancel = askVerdict(coach, seconds, {
    answer({ verdict, moves }) {
      if (verdict === "winnable") onWin(moves);
      else if (verdict === "unknown")
        tell(panel, verdict, seconds < LONGER_SECONDS && button(t("verdict.longer"), lookLonger, PRIMARY));
      else
        tell(
          panel,
          verdict,
          coach.game.view.moves > 0 && button(t("hindsight.title"), () => run("review"), PRIMARY),
        );
    },
    unavailable: () => apologise(panel),
  });
  panel.show({
    name: "searching",
    title: t("verdict.searching"),
    text: t("verdict.peeks"),
    actions: [button(t("action.cancel"), () => panel.close())],
    onClose: cancel,
  });
}

function tell(panel: Panel, verdict: Finding["verdict"], next: HTMLElement | false): void {
  panel.show({
    name: verdict,
    title: t(`verdict.${verdict}`),
    text: `${t(`verdict.${verdict}Text`)} ${t("verdict.peeks")}`,
    actions: [next, button(t("action.close"), () => panel.close())],
  });
}

export function showLiveVerdict(coach: Coach, records: Records): void {
  const [counter, value] = [byId("verdict-counter"), byId("verdict")];
  const show = (state: Finding["verdict"] | "unavailable" | "waiting"): void => {
    value.textContent = state === "waiting" ? "…" : t(`verdict.${state}`);
    counter.dataset.verdict = state;
  };
  let cancel: Cancel | undefined;
  const update = (): void => {
    cancel?.();
    counter.hidden = !records.settings.liveVerdict || coach.game.view.status !== "playing";
    if (counter.hidden) return;
    show("waiting");
    cancel = askVerdict(coach, LIVE_SECONDS, {
      answer: ({ verdict }) => show(verdict),
      unavailable: () => show("unavailable"),
    });
  };
  coach.atEachPosition(update);
  records.onChange(({ type }) => type === "settings" && update());
}
