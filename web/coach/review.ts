/** "Where did I lose it?": a timeline of the game, and a way back to the last winnable position. */

import { Table } from "#wasm/table";
import { button, el, PRIMARY } from "../shell/dom.ts";
import { announce, say } from "../shell/notice.ts";
import { journey } from "../words.ts";
import type { Coach } from "./coach.ts";
import { pointOut } from "./suggestion.ts";
import { Timeline } from "./timeline.ts";
import { Viewer } from "./viewer.ts";

const SECONDS_A_STEP = 2.5;

export function review(coach: Coach): void {
  const { app, oracle } = coach;
  app.session.markHelped();
  const { save, view } = app.session;
  const timeline = new Timeline(view.cursor);
  /** A second copy of the game, so that searching does not disturb what the player is looking at. */
  const probe = Table.restore(save.deal, save.actions, view.cursor);
  let winningMove = "";
  const text = el("span", {}, "Looking at the hidden cards…");
  const band = (name: string, label: string): HTMLElement => el("span", { class: name }, label);
  const bands = [band("winnable", "Winnable"), band("undecided", "Undecided"), band("lost", "Lost")];
  const viewer = new Viewer(app, save.actions, 0, view.cursor, () => undefined);
  const goBack = button("Go back", () => rewind(coach, timeline.lastWinnable, winningMove), PRIMARY);
  const showBands = (): void => {
    const { lastWinnable, firstLost, last } = timeline;
    const lengths = [lastWinnable + 1, firstLost - lastWinnable - 1, last + 1 - firstLost];
    bands.forEach((element, index) => {
      element.style.flexGrow = String(lengths[index]);
      element.hidden = lengths[index] === 0;
    });
    goBack.hidden = lastWinnable < 0;
    goBack.textContent =
      lastWinnable === last ? "Show a winning move" : `Go back to move ${movesAt(probe, lastWinnable)}`;
  };
  let cancel: (() => void) | undefined;
  app.panel.show({
    name: "review",
    title: "Where did I lose it?",
    text,
    extra: el("div", { class: "timeline" }, el("div", { class: "bands" }, ...bands), viewer.slider),
    actions: [goBack, button("Close", () => app.panel.close())],
    onClose: () => {
      cancel?.();
      viewer.close();
      probe.free();
    },
  });
  viewer.goTo(view.cursor);
  showBands();
  cancel = coach.help(async (signal) => {
    for (let step = timeline.next(); step !== undefined; step = timeline.next()) {
      probe.seek(step);
      const { verdict, moves } = await oracle.find(probe, SECONDS_A_STEP, signal);
      if (signal.aborted) return;
      timeline.record(step, verdict);
      if (verdict === "winnable") winningMove = moves.split(".")[0] ?? "";
      showBands();
    }
    text.textContent = conclusion(timeline, probe);
    announce(text.textContent);
    if (timeline.pinned) viewer.goTo(timeline.firstLost);
  });
}

function movesAt(game: Table, step: number): number {
  game.seek(Math.max(0, step));
  return game.view().moves;
}

function conclusion({ lastWinnable, firstLost, last, pinned }: Timeline, game: Table): string {
  if (lastWinnable === last) return "You haven't: this position can still be won.";
  if (firstLost === 0) return "You didn't: this deal could never have been won.";
  const before = movesAt(game, lastWinnable);
  if (pinned) {
    // A run passes through other columns on its way, so its last card to move tells where it went.
    const shifts = game.redo();
    const carried = shifts[0]?.to.startsWith("t")
      ? shifts.filter(({ to }) => to.startsWith("t"))
      : shifts.slice(0, 1);
    const { card, from, to } = carried.at(-1) ?? {};
    const single =
      from === "s" ? "drawing a card" : card && to ? journey(card.face, to) : "turning the waste over";
    return `Move ${before + 1} lost the game: ${carried.length > 1 ? `the run ending in the ${single}` : single}.`;
  }
  const won =
    lastWinnable >= 0 ? `It could still be won after move ${before}` : "No step is known to be winnable";
  const lost = firstLost <= last ? `, and it was lost by move ${movesAt(game, firstLost)}` : "";
  return `${won}${lost}. The other steps are undecided.`;
}

function rewind({ app }: Coach, step: number, move: string): void {
  app.session.seek(step);
  say(`This can still be won. To keep the win: ${pointOut(app, move).words}.`);
}
