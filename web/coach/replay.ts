/** Watching a win from here, or the game so far. Watching alone never changes the player's game. */

import type { App } from "../app.ts";
import { describe } from "../shell/commentary.ts";
import { button, el, setAvailable } from "../shell/dom.ts";
import { announce } from "../shell/notice.ts";
import { sentence } from "../words.ts";
import type { Coach } from "./coach.ts";
import { whenWinnable } from "./verdict.ts";
import { Viewer } from "./viewer.ts";

const STEP_MS = 800;
const SPEEDS = [1, 2, 4, 8, 0.5];

interface Script {
  title: string;
  actions: string[];
  first: number;
  playing: boolean;
  takeOver(step: number): void;
}

function actionsOf({ session }: App): string[] {
  return session.save.actions.split(" ").filter(Boolean);
}

export function showMe(coach: Coach): void {
  const { app } = coach;
  whenWinnable(coach, (moves) => {
    const first = app.session.view.cursor;
    const actions = [...actionsOf(app).slice(0, first), ...moves.split(".")];
    const takeOver = (step: number): void =>
      step > first ? app.session.play(...actions.slice(first, step)) : app.panel.close();
    watch(app, { title: "A win from here", actions, first, playing: true, takeOver });
  });
}

export function stepThrough(app: App): void {
  const takeOver = (step: number): void => app.session.seek(step);
  watch(app, { title: "This game", actions: actionsOf(app), first: 0, playing: false, takeOver });
}

function watch(app: App, { title, actions, first, playing, takeOver }: Script): void {
  const text = el("span");
  let timer: number | undefined;
  let speed = 1;
  const viewer = new Viewer(app, actions.join(" "), first, actions.length, ([shift]) => {
    const { cursor, status } = viewer.view;
    text.textContent = `Step ${cursor - first} of ${actions.length - first}. ${shift ? sentence(describe(shift)) : ""}`;
    // There would be nothing left to play, and a watched win is no win.
    setAvailable(takeOverButton, status !== "won");
    if (timer === undefined) announce(text.textContent);
    if (cursor === actions.length) setPlaying(false);
  });
  const setPlaying = (on: boolean): void => {
    clearInterval(timer);
    if (on && viewer.view.cursor === actions.length) viewer.goTo(first);
    const advance = (): unknown => document.hidden || viewer.goTo(viewer.view.cursor + 1);
    timer = on ? window.setInterval(advance, STEP_MS / speed) : undefined;
    playButton.textContent = on ? "Pause" : "Play";
  };
  const stepBy = (steps: number): void => {
    setPlaying(false);
    viewer.goTo(viewer.view.cursor + steps);
  };
  const changeSpeed = (): void => {
    speed = SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1;
    speedButton.textContent = `${speed}×`;
    speedButton.setAttribute("aria-label", `Speed ${speed}×`);
    setPlaying(timer !== undefined);
  };
  const playButton = button("Play", () => setPlaying(timer === undefined), { class: "primary steady" });
  const speedButton = button("1×", changeSpeed, { "aria-label": "Speed 1×" });
  const takeOverButton = button(
    "Take over",
    () => viewer.view.status !== "won" && takeOver(viewer.view.cursor),
  );
  viewer.slider.addEventListener("input", () => setPlaying(false));
  app.panel.show({
    name: "replay",
    title,
    text,
    extra: viewer.slider,
    actions: [
      button("‹", () => stepBy(-1), { "aria-label": "Step back", class: "glyph" }),
      playButton,
      button("›", () => stepBy(1), { "aria-label": "Step forward", class: "glyph" }),
      speedButton,
      takeOverButton,
      button("×", () => app.panel.close(), { "aria-label": "Close", class: "glyph" }),
    ],
    onClose: () => {
      clearInterval(timer);
      viewer.close();
    },
  });
  viewer.goTo(first);
  setPlaying(playing);
}
