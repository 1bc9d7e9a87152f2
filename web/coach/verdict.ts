/** "Can I still win?", on request and live. */

import { button, byId, PRIMARY } from "../shell/dom.ts";
import type { PanelContent } from "../shell/panel.ts";
import type { Coach } from "./coach.ts";
import type { Finding } from "./oracle.ts";

const ASKED_SECONDS = 8;
const LONGER_SECONDS = 40;
const LIVE_SECONDS = 3;

const WORDS: Record<Finding["verdict"], string> = {
  winnable: "Winnable",
  unwinnable: "Lost",
  unknown: "Not sure",
};
const PEEKS = "This looks at the hidden cards.";

export function askVerdict(coach: Coach): void {
  const { app } = coach;
  const showMe = button("Show me", () => app.run("show-me"), PRIMARY);
  whenWinnable(coach, () =>
    app.panel.show(verdictPanel(coach, "winnable", "There is a way to win from here.", showMe)),
  );
}

/** Searches from the current position. Any answer but a win is shown here. */
export function whenWinnable(
  coach: Coach,
  onWin: (moves: string) => void,
  seconds: number = ASKED_SECONDS,
): void {
  const { app, oracle } = coach;
  const { session, panel } = app;
  const cancel = coach.help(async (signal) => {
    const { verdict, moves } = await oracle.find(session.table, seconds, signal);
    if (verdict !== "unknown") session.markHelped();
    if (signal.aborted) return;
    if (verdict === "winnable") onWin(moves);
    else if (verdict === "unwinnable") {
      const where = button("Where did I lose it?", () => app.run("review"), PRIMARY);
      panel.show(verdictPanel(coach, verdict, "No line wins from here.", session.view.cursor > 0 && where));
    } else {
      const longer = button("Look for longer", () => whenWinnable(coach, onWin, LONGER_SECONDS), PRIMARY);
      panel.show(
        verdictPanel(
          coach,
          verdict,
          "The search found neither a win nor a proof of loss.",
          seconds < LONGER_SECONDS && longer,
        ),
      );
    }
  });
  const actions = [button("Cancel", () => panel.close())];
  panel.show({ name: "searching", title: "Looking for a win…", text: PEEKS, actions, onClose: cancel });
}

function verdictPanel(
  { app }: Coach,
  verdict: Finding["verdict"],
  text: string,
  next: HTMLElement | false,
): PanelContent {
  const actions = [next, button("Close", () => app.panel.close())];
  return { name: verdict, title: WORDS[verdict], text: `${text} ${PEEKS}`, actions };
}

export function watchVerdict(coach: Coach): void {
  const { app, oracle } = coach;
  const [counter, value] = [byId("verdict-counter"), byId("verdict")];
  const show = (text: string): void => {
    value.textContent = text;
    counter.dataset.verdict = text;
  };
  let cancel: (() => void) | undefined;
  const update = (): void => {
    const { session } = app;
    cancel?.();
    counter.hidden = !app.settings.liveVerdict || session.view.status !== "playing";
    if (counter.hidden) return;
    show("…");
    const look = async (signal: AbortSignal): Promise<void> => {
      const { verdict } = await oracle.find(session.table, LIVE_SECONDS, signal);
      if (signal.aborted) return;
      show(WORDS[verdict]);
      if (verdict !== "unknown") session.markHelped();
    };
    cancel = coach.help(look, () => show("Unavailable"));
  };
  coach.atEachPosition(update);
  app.onConfigure(update);
}
