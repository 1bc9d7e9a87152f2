/** The controls for watching a win from here, the game so far, or the coach's. */

import type { Coach } from "../../coach/coach.ts";
import { shiftsOf } from "../../engine/lines.ts";
import type { Replay } from "../../game/activity.ts";
import type { Game } from "../../game/game.ts";
import { glyphButton } from "../parts/buttons.ts";
import { button, el, PRIMARY, setAvailable } from "../parts/dom.ts";
import { describe } from "../table/commentary.ts";
import { panel, type Screen } from "../table/panel.ts";
import { t } from "../words/catalogue.ts";

const STEP_MS = 800;
const SPEEDS = [1, 2, 4, 8, 0.5];

export function replayScreen({ game }: Coach, replay: Replay): Screen {
  const shifts = shiftsOf(replay.link);
  const { first, last } = game.span;
  const range = { min: `${first}`, max: `${last}` };
  const slider = el("input", { type: "range", ...range, "aria-label": t("replay.slider") });
  const text = el("span");
  let timer: number | undefined;
  let speed = 1;
  const showStep = (): void => {
    const { cursor, status } = game.view;
    const shift = cursor > first ? shifts[cursor - 1] : undefined;
    const step = t("replay.step", { step: cursor - first, steps: last - first });
    const what = status === "playing" ? shift && describe(shift) : t(`replay.${status}`);
    text.textContent = `${step} ${what ?? ""}`;
    setAvailable(takeOverButton, game.canPlayOn);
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
  const nextSpeed = (): void => {
    setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1);
    setPlaying(timer !== undefined);
  };
  const speedButton = button("", nextSpeed, { class: "speed" });
  const takeOverButton = button(t("replay.takeOver"), () => game.playOn());
  slider.addEventListener("input", () => stepBy(slider.valueAsNumber - game.view.cursor));
  setSpeed(1);
  showStep();
  setPlaying(replay.of !== "game" && game.view.cursor === first);
  panel.set("activity", {
    name: "replay",
    title: t(`replay.${replay.of}`),
    text,
    extra: slider,
    actions: [
      glyphButton("‹", t("replay.back"), () => stepBy(-1)),
      playButton,
      glyphButton("›", t("replay.forward"), () => stepBy(1)),
      speedButton,
      replay.of !== "coach" && takeOverButton,
    ],
    exit: () => game.leave(),
    keys: { ArrowLeft: () => stepBy(-1), ArrowRight: () => stepBy(1) },
  });
  panel.focus();
  return { stops: [game.onChange(showStep), () => clearInterval(timer)], touch: () => offerTakeOver(game) };
}

function offerTakeOver(game: Game): void {
  const { canPlayOn } = game;
  panel.show({
    name: "take-over",
    title: t("replay.isReplay"),
    text: canPlayOn && t("replay.offer"),
    actions: [
      canPlayOn && button(t("replay.takeOver"), () => game.playOn(), PRIMARY),
      button(t("replay.keepWatching"), panel.close),
      button(t("replay.backToGame"), () => game.leave()),
    ],
    keys: { Escape: panel.close },
  });
}
