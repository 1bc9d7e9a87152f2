/** Runs one lesson or puzzle at a time, as practice, with its words in the panel. */

import type { Board } from "../../board/board.ts";
import type { Coach } from "../../coach/coach.ts";
import type { Gesture } from "../../coach/learning/lesson.ts";
import { dealOf } from "../../engine/links.ts";
import type { Link } from "../../engine/types.ts";
import type { Records } from "../../storage/records.ts";
import { glyphButton } from "../parts/buttons.ts";
import { button, type Child, el, PRIMARY } from "../parts/dom.ts";
import { namers } from "../table/bar.ts";
import { announce } from "../table/notice.ts";
import { focusTable, type Panel } from "../table/panel.ts";
import { t } from "../words/catalogue.ts";

export interface Exercise {
  name: "lesson" | "puzzle";
  title: string;
  /** Stands in the bar, in place of the deal's name. */
  caption: string;
  link: Link;
  /** Buttons that are always there. */
  actions: Child[];
  atPosition(): void;
  /** Stands in for the Hint button. */
  hint(): void;
  onReplay?(): void;
  onClose?(): void;
}

export type Offer = [label: string, act: () => void];

export class Classroom {
  exercise: Exercise | undefined;
  private readonly text = el("span");
  private main: HTMLElement = el("span");

  constructor(
    readonly coach: Coach,
    readonly records: Records,
    private readonly board: Board,
    private readonly panel: Panel,
  ) {
    namers.push(() => (coach.game.mode === "practice" ? this.exercise?.caption : undefined));
  }

  begin(exercise: Exercise): void {
    const { game } = this.coach;
    const { name, title, link, actions } = exercise;
    const deal = dealOf(link).link;
    const end = (): void => this.panel.set("practice", undefined);
    end();
    this.exercise = exercise;
    game.practise(link, name === "lesson");
    const stopListening = game.onChange(() => {
      if (game.mode === "play" || game.view.deal.link !== deal) end();
      else if (game.mode === "replay") exercise.onReplay?.();
      else exercise.atPosition();
    });
    const onClose = (): void => {
      stopListening();
      this.exercise = undefined;
      exercise.onClose?.();
    };
    const leave = glyphButton("×", t("learn.leave"), () => game.leave());
    exercise.atPosition();
    this.panel.set("practice", {
      name,
      title,
      text: this.text,
      actions: [this.main, ...actions, leave],
      onClose,
    });
  }

  /** Marks a move on the table, so that a tap on its cards makes it. */
  point(gesture: Gesture | undefined): void {
    const { game } = this.coach;
    const plan = gesture?.to && game.position.planCarry(gesture.from, gesture.to);
    if (plan && "moves" in plan)
      game.marked = { from: gesture.from.pile, count: gesture.from.count, moves: plan.moves };
    this.board.suggest(gesture);
  }

  /** Changes the sentence and the main button. An urgent button is the only thing left to do. */
  tell(sentence: string, offer?: Offer, urgent = false): void {
    const earlier = this.main;
    const hadFocus = document.activeElement === earlier;
    const byKeys = document.activeElement?.matches("[data-pile]:focus-visible");
    // A new element, so that the second half of a double tap is known for what it is.
    this.main = offer ? button(...offer, urgent ? PRIMARY : {}) : el("span");
    earlier.replaceWith(this.main);
    this.text.textContent = sentence;
    announce(sentence);
    if (hadFocus && (!offer || earlier.matches(".primary"))) focusTable();
    else if (hadFocus || (urgent && byKeys)) this.main.focus();
  }
}
