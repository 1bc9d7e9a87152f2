/** Hints, which use only the cards that the player can see. */

import { say } from "../shell/notice.ts";
import { sentence } from "../words.ts";
import type { Coach } from "./coach.ts";
import { pointOut } from "./suggestion.ts";

export class Hints {
  /** The hint on the table, with the moves of it that are still to be made. */
  private shown: { moves: string[]; reason: string } | undefined;

  constructor(private readonly coach: Coach) {
    coach.app.session.onChange(({ cause, shifts }) => {
      const { shown } = this;
      this.shown = undefined;
      delete document.body.dataset.hint;
      const followed = cause === "played" && shifts.every(({ move }, index) => move === shown?.moves[index]);
      if (shown && followed && shifts.length < shown.moves.length)
        this.show(shown.moves.slice(shifts.length), shown.reason, "then ");
    });
  }

  ask(): void {
    const { app, worker } = this.coach;
    if (app.session.view.status !== "playing" || app.panel.name === "dead-end") return;
    app.panel.close();
    this.coach.help(async (signal) => {
      const slow = setTimeout(() => say("Thinking…"), 400);
      const answer = worker.ask("hint", app.session.table.link(), signal);
      const { moves, reason } = await answer.finally(() => clearTimeout(slow));
      if (app.watching) return;
      if (moves) this.show(moves.split("."), reason, "");
      else say("No useful move is in sight. Try undo, or ask the coach where the game was lost.");
    });
  }

  private show(moves: string[], reason: string, lead: string): void {
    const [move = ""] = moves;
    const { words, card } = pointOut(this.coach.app, move);
    const more = moves.length > 1 ? `, and ${moves.length - 1} more to follow` : "";
    this.shown = { moves, reason };
    const reasonSaysItAll = card !== undefined && !more && reason.includes(card);
    say(sentence(reasonSaysItAll ? `this ${reason}` : `${lead}${words}${more}: ${reason}`));
  }
}
