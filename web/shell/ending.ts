/** What is offered when a game is won or lost. */

import type { App } from "../app.ts";
import { clockTime, counted } from "../words.ts";
import { button, el, PRIMARY } from "./dom.ts";
import type { PanelContent } from "./panel.ts";

export function ending(app: App): PanelContent | undefined {
  const { view, save } = app.session;
  if (view.status === "playing") return undefined;
  const won = view.status === "won";
  const played = `${counted(view.moves, "move")} in ${clockTime(save.seconds)}${save.helped ? ", with help" : ""}.`;
  const text = save.arrivedWon ? `It took ${counted(view.moves, "move")}.` : played;
  const lostText = `${view.founded} of ${view.game.cards} cards are up.`;
  return {
    name: view.status,
    title: won ? (save.arrivedWon ? "A won game" : "You won!") : "No moves left",
    text: el("span", {}, won ? text : lostText, " ", el("span", { id: "ending-detail" })),
    actions: [
      button("New deal", () => app.run("deal-again"), PRIMARY),
      button("Undo", () => app.run("undo")),
      button("Restart", () => app.run("restart")),
      !won && view.game.columns > 0 && button("Where did I lose it?", () => app.run("review")),
      won && button("Replay", () => app.run("step-through")),
      won && button("Share", () => app.run(save.kind === "daily" ? "daily" : "share")),
    ],
  };
}
