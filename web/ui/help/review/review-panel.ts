/** A review on the page: its overview, and the practice that it leads to. This is loaded when it is first wanted. */

import "../../../styles/review.css";
import type { Cancel, Coach } from "../../../coach/coach.ts";
import { guide } from "../../../coach/guide.ts";
import { judgeRetries } from "../../../coach/retry.ts";
import { GameReview } from "../../../coach/review.ts";
import type { Mistake, Retry } from "../../../engine/solver.ts";
import type { Game } from "../../../game/game.ts";
import type { Records } from "../../../storage/records.ts";
import { button, type Child, PRIMARY } from "../../parts/dom.ts";
import { namers, showTitle } from "../../table/bar.ts";
import { say } from "../../table/notice.ts";
import { focusTable, type Panel, type PanelContent } from "../../table/panel.ts";
import { t } from "../../words/catalogue.ts";
import { sentences } from "../../words/sentences.ts";
import type { Pointing } from "../pointing.ts";
import { StepView } from "../step-view.ts";
import { moveWords, percent } from "../step-words.ts";
import { apologise } from "../unavailable.ts";
import { Overview, type Page } from "./overview.ts";
import { points, type Words } from "./review-words.ts";

namers.push(() => (document.body.classList.contains("reviewing") ? t("review.title") : undefined));

export class ReviewPanel {
  private readonly game: Game;
  private readonly review: GameReview;
  private readonly overview: Overview;
  private inOverview = false;
  /** Stops whatever the present screen listens to. */
  private leaveScreen: Cancel | undefined;

  constructor(
    private readonly coach: Coach,
    records: Records,
    private readonly panel: Panel,
    private readonly pointing: Pointing,
    unavailable: () => void,
  ) {
    this.game = coach.game;
    this.review = new GameReview(coach, records, {
      learned: () => this.inOverview && this.overview.learn(),
      unavailable,
      closed: () => {
        this.enter();
        panel.set("review", undefined);
      },
    });
    this.overview = new Overview(this.game, this.review, pointing, (mistake) => this.retry(mistake));
  }

  show(page: Page): void {
    this.showOverview(this.review.moves.length);
    this.overview.turnTo(page);
  }

  /** A touch on the cards of the overview, or on Hint, means that the player wants to try something. Returns whether it was that. */
  answerTouch(): boolean {
    if (!this.inOverview) return false;
    const { moves, status } = this.game.view;
    if (this.overview.mistake) this.retry(this.overview.mistake);
    else if (status === "playing") {
      this.enter();
      this.review.practise(moves);
      this.playFreely(moves);
    }
    return true;
  }

  private enter(): void {
    this.leaveScreen?.();
    this.leaveScreen = undefined;
    this.inOverview = false;
    document.body.classList.remove("reviewing");
    showTitle(this.game);
  }

  private showOverview(moves: number): void {
    this.enter();
    this.review.show(moves);
    this.inOverview = true;
    document.body.classList.add("reviewing");
    showTitle(this.game);
    this.leaveScreen = this.game.onChange(() => this.overview.follow());
    this.overview.learn();
    this.panel.set("review", this.overview.content);
    this.overview.focus();
  }

  private retry(mistake: Mistake): void {
    const start = mistake.move - 1;
    const plan = (): HTMLElement => this.planButton(mistake);
    const tell = (retry?: Retry): void => {
      if (!retry) {
        const text = sentences(moveWords(mistake.played, "played"), t("retry.text"));
        this.showPractice(start, [t("retry.title"), text], plan());
      } else if (retry.verdict === "unfinished")
        this.showPractice(start, [t("retry.unfinished"), t("retry.unfinishedText")], plan());
      else if (retry.verdict === "worse") {
        const text = t("retry.worseText", { points: points(retry.best - retry.chance) });
        const again = button(t("retry.again"), () => this.retry(mistake), PRIMARY);
        this.showPractice(start, [t("retry.worse"), text], again, plan());
      } else
        this.playFreely(
          start,
          [t("retry.good"), t("retry.goodText", { chance: percent(retry.chance) })],
          plan(),
        );
    };
    this.enter();
    this.review.practise(start);
    this.leaveScreen = judgeRetries(this.coach, {
      answer: tell,
      unavailable: () => apologise(this.panel, () => this.retry(mistake)),
    });
    tell();
    focusTable();
  }

  private planButton(mistake: Mistake): HTMLElement {
    return button(t("retry.showPlan"), () => this.showPlan(mistake));
  }

  private showPlan(mistake: Mistake): void {
    const start = mistake.move - 1;
    const view = new StepView();
    let play: (() => void) | undefined;
    const content = this.practice(start, view.title, view.text, [
      view.progress,
      button(t("hint.play"), () => play?.(), PRIMARY),
    ]);
    this.enter();
    this.leaveScreen = guide(this.game, this.review.revealPlan(mistake), {
      reached: (place) => {
        play = () => this.game.play(place.step.moves);
        view.show(place);
        this.pointing.set("review", place.step);
        this.panel.set("review", content);
      },
      ended: (how) => {
        if (how === "strayed") return this.playFreely(start);
        const text = t("retry.goodText", { chance: percent(mistake.plan.chance) });
        // One press too many on Play it must not land on Play on, which writes over the game.
        this.playFreely(start, [t("retry.planDone"), text], this.planButton(mistake));
        this.panel.interrupt();
      },
    });
  }

  /** Nothing more is judged. `news` stands until the next move. */
  private playFreely(start: number, news?: Words, more?: HTMLElement): void {
    const { game, review } = this;
    const playOn = (): void => {
      review.playOn();
      say(t("retry.playingOn"));
    };
    const tell = (words?: Words, other?: HTMLElement): void => {
      const { status } = game.view;
      const title = t(status === "playing" ? "retry.practice" : `retry.${status}`);
      const usual: Words = [title, t(review.canPlayOn ? "retry.practiceOrPlayOn" : "retry.practiceText")];
      const main = review.canPlayOn && button(t("retry.playOn"), playOn, PRIMARY);
      this.showPractice(start, (status === "playing" && words) || usual, main, other);
    };
    let shown: string | undefined;
    this.enter();
    this.leaveScreen = game.onChange(() => {
      if (shown !== game.view.status) tell();
      shown = game.view.status;
    });
    tell(news, more);
  }

  private showPractice(start: number, [title, text]: Words, ...actions: Child[]): void {
    this.panel.set("review", this.practice(start, title, text, actions));
  }

  private practice(start: number, title: Child, text: Child, actions: Child[]): PanelContent {
    const back = (): void => this.showOverview(start);
    return {
      name: "review-practice",
      title,
      text,
      actions: [...actions, button(t("retry.back"), back)],
      keys: { Escape: back },
    };
  }
}
