/** "Where did I lose it?": a timeline of the game, and a way back to the last winnable position. */

import type { Coach } from "../../coach/coach.ts";
import { askHindsight, type Hindsight } from "../../coach/hindsight.ts";
import type { Game } from "../../game/game.ts";
import { button, el, PRIMARY } from "../dom.ts";
import { announce, say } from "../notice.ts";
import type { Panel } from "../panel.ts";
import { t } from "../words/catalogue.ts";
import { controlReplay, scrubber } from "./scrubber.ts";
import { apologise } from "./unavailable.ts";

export function showHindsight(coach: Coach, panel: Panel): void {
  const { game } = coach;
  const text = el("span", {}, t("hindsight.looking"));
  const bands = (["winnable", "undecided", "lost"] as const).map((name) =>
    el("span", { class: name }, t(`hindsight.${name}`)),
  );
  let lastWinnable = -1;
  const rewind = (): void => {
    seekMove(game, lastWinnable);
    game.takeOver();
    say(t("hindsight.rewound"));
  };
  const goBack = button("", rewind, { ...PRIMARY, hidden: "" });
  const showBands = ({ timeline }: Hindsight): void => {
    const { firstLost, last } = timeline;
    lastWinnable = timeline.lastWinnable;
    const lengths = [lastWinnable + 1, firstLost - lastWinnable - 1, last + 1 - firstLost];
    bands.forEach((element, index) => {
      element.style.flexGrow = String(lengths[index]);
      element.hidden = lengths[index] === 0;
    });
    goBack.hidden = lastWinnable < 0;
    goBack.textContent = t("hindsight.goBack", { move: lastWinnable });
  };
  const cancel = askHindsight(coach, showBands, {
    answer(known) {
      text.textContent = conclusion(known);
      announce(text.textContent);
    },
    unavailable() {
      game.leave();
      apologise(panel);
    },
  });
  if (game.mode !== "replay") game.watch();
  const { slider, follow } = scrubber(game);
  const extra = el("div", { class: "timeline" }, el("div", { class: "bands" }, ...bands), slider);
  const actions = [goBack, button(t("action.close"), () => game.leave())];
  controlReplay(
    game,
    panel,
    { name: "review", title: t("hindsight.title"), text, extra, actions, onClose: cancel },
    follow,
  );
}

/** Shows the last step with no more than this many moves. */
function seekMove(game: Game, moves: number): void {
  game.seek(game.span.last);
  while (game.view.moves > moves && game.view.cursor > game.span.first) game.undo();
}

function conclusion({ timeline: { lastWinnable, firstLost, last, pinned } }: Hindsight): string {
  if (lastWinnable === last) return t("hindsight.notLost");
  if (firstLost === 0) return t("hindsight.neverWinnable");
  if (pinned) return t("hindsight.losingMove", { move: firstLost });
  return lastWinnable < 0 ? t("hindsight.noneKnown") : t("hindsight.lastKnown", { move: lastWinnable });
}
