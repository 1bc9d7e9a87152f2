/** Says when moves remain but none of them leads anywhere. */

import { button, PRIMARY } from "../shell/dom.ts";
import type { Coach } from "./coach.ts";

export function watchDeadEnds(coach: Coach): void {
  const { app, worker } = coach;
  const check = async (signal: AbortSignal): Promise<void> => {
    const { view, table } = app.session;
    if (view.status !== "playing" || view.stock > 0 || view.redealsLeft !== "0") return;
    if (!(await worker.ask("isDeadEnd", table.link(), signal)) || app.panel.name) return;
    app.session.giveUp();
    app.panel.show({
      name: "dead-end",
      title: "Dead end",
      text: "The stock is gone, and the moves that remain only shuffle cards about.",
      actions: [
        button("New deal", () => app.run("deal-again"), PRIMARY),
        button("Undo", () => app.run("undo")),
        button("Restart", () => app.run("restart")),
        button("Where did I lose it?", () => app.run("review")),
      ],
    });
  };
  // Nobody asked, so a failure goes unmentioned.
  coach.atEachPosition(() => coach.help(check, () => undefined));
}
