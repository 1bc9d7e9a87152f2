/** The controls for watching a win from here, or the game so far. */

import type { Coach } from "../../coach/coach.ts";
import type { Shift } from "../../engine/types.ts";
import type { Game } from "../../game/game.ts";
import type { Run } from "../commands.ts";
import { closeButton, glyphButton } from "../parts/buttons.ts";
import { button, el, PRIMARY, setAvailable } from "../parts/dom.ts";
import { describe } from "../table/commentary.ts";
import type { Panel } from "../table/panel.ts";
import { t } from "../words/catalogue.ts";
import { whenWinnable } from "./verdict.ts";

const STEP_MS = 800;
const SPEEDS = [1, 2, 4, 8, 0.5];

export function showMe(coach: Coach, panel: Panel, run: Run): void {
  whenWinnable(coach, panel, run, (moves) => {
    coach.game.watch(moves.map((move) => [move]));
    showPlayer(coach.game, panel, t("replay.win"), true);
  });
}

export function stepThrough(game: Game, panel: Panel): void {
  game.watch();
  game.seek(game.span.first);
  showPlayer(game, panel, t("replay.game"), false);
}

/** Answers a touch on the cards of a replay. */
export function offerTakeOver(game: Game, panel: Panel): void {
  const { canTakeOver } = game;
  panel.show({
    name: "take-over",
    title: t("replay.isReplay"),
    text: canTakeOver && t("replay.offer"),
    actions: [
      canTakeOver && button(t("replay.takeOver"), () => game.takeOver(), PRIMARY),
      button(t("replay.keepWatching"), () => panel.close()),
      button(t("replay.backToGame"), () => game.leave()),
    ],
    keys: { Escape: () => panel.close() },
  });
}

function showPlayer(game: Game, panel: Panel, title: string, playing: boolean): void {
  const { first, last } = game.span;
  const slider = el("input", {
    type: "range",
    min: `${first}`,
    max: `${last}`,
    "aria-label": t("replay.slider"),
  });
  const text = el("span");
  let timer: number | undefined;
  let speed = 1;
  const showStep = ([shift]: Shift[]): void => {
    const { cursor, status } = game.view;
    const step = t("replay.step", { step: cursor - first, steps: last - first });
    const what = status === "playing" ? shift && describe(shift) : t(`replay.${status}`);
    text.textContent = `${step} ${what ?? ""}`;
    setAvailable(takeOverButton, game.canTakeOver);
    slider.valueAsNumber = cursor;
    slider.setAttribute("aria-valuetext", t("replay.atMove", { move: game.view.moves }));
    if (cursor === last) setPlaying(false);
  };
  const advance = (): void => {
    const inSight = !document.hidden && panel.name === "replay" && !document.querySelector("dialog");
    if (inSight) game.redo();
  };
  const setPlaying = (on: boolean): void => {
    clearInterval(timer);
    if (on && game.view.cursor === last) game.seek(first);
    timer = on ? window.setInterval(advance, STEP_MS / speed) : undefined;
    playButton.textContent = t(on ? "replay.pause" : "replay.play");
  };
  const stepBy = (steps: number): void => {
    setPlaying(false);
    game.seek(game.view.cursor + steps);
  };
  const setSpeed = (next: number): void => {
    speed = next;
    speedButton.textContent = t("replay.times", { speed });
    speedButton.setAttribute("aria-label", t("replay.speed", { speed }));
  };
  const playButton = button("", () => setPlaying(timer === undefined), { class: "primary steady" });
  const speedButton = button(
    "",
    () => {
      setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1);
      setPlaying(timer !== undefined);
    },
    { class: "speed" },
  );
  const takeOverButton = button(t("replay.takeOver"), () => game.takeOver());
  const close = (): void => game.leave();
  slider.addEventListener("input", () => stepBy(slider.valueAsNumber - game.view.cursor));
  setSpeed(1);
  showStep([]);
  setPlaying(playing);
  const stopListening = game.onChange(({ cause, shifts }) => {
    if (game.mode === "replay" && cause !== "switched") showStep(shifts);
    else panel.set("replay", undefined);
  });
  panel.set("replay", {
    name: "replay",
    title,
    text,
    extra: slider,
    actions: [
      glyphButton("‹", t("replay.back"), () => stepBy(-1)),
      playButton,
      glyphButton("›", t("replay.forward"), () => stepBy(1)),
      speedButton,
      takeOverButton,
      closeButton(close),
    ],
    keys: { Escape: close, ArrowLeft: () => stepBy(-1), ArrowRight: () => stepBy(1) },
    onClose() {
      stopListening();
      clearInterval(timer);
    },
  });
  panel.focus();
}
