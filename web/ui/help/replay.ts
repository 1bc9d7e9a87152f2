/** The controls for watching a win from here, or the game so far. */

import type { Coach } from "../../coach/coach.ts";
import type { Shift } from "../../engine/types.ts";
import type { Game } from "../../game/game.ts";
import type { Run } from "../commands.ts";
import { describe } from "../commentary.ts";
import { button, el, PRIMARY, setAvailable } from "../dom.ts";
import type { Panel } from "../panel.ts";
import { t } from "../words/catalogue.ts";
import { controlReplay, scrubber } from "./scrubber.ts";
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
  });
}

function showPlayer(game: Game, panel: Panel, title: string, playing: boolean): void {
  const { first, last } = game.span;
  const { slider, follow } = scrubber(game);
  const text = el("span");
  let timer: number | undefined;
  let speed = 1;
  const showStep = ([shift]: Shift[]): void => {
    const { cursor, status } = game.view;
    const step = t("replay.step", { step: cursor - first, steps: last - first });
    const what = status === "playing" ? shift && describe(shift) : t(`replay.${status}`);
    text.textContent = `${step} ${what ?? ""}`;
    setAvailable(takeOverButton, game.canTakeOver);
    follow();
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
  const speedButton = button("", () => {
    setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1);
    setPlaying(timer !== undefined);
  });
  const takeOverButton = button(t("replay.takeOver"), () => game.takeOver());
  const glyph = (sign: string, label: string, act: () => void): HTMLElement =>
    button(sign, act, { "aria-label": label, class: "glyph" });
  slider.addEventListener("input", () => setPlaying(false));
  setSpeed(1);
  showStep([]);
  setPlaying(playing);
  const actions = [
    glyph("‹", t("replay.back"), () => stepBy(-1)),
    playButton,
    glyph("›", t("replay.forward"), () => stepBy(1)),
    speedButton,
    takeOverButton,
    glyph("×", t("action.close"), () => game.leave()),
  ];
  const controls = {
    name: "replay",
    title,
    text,
    extra: slider,
    actions,
    onClose: () => clearInterval(timer),
  };
  controlReplay(game, panel, controls, ({ shifts }) => showStep(shifts));
}
