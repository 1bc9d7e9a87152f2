/** What is offered when the cards shown are won, lost or at a dead end. */

import type { Coach } from "../../coach/coach.ts";
import { watchDeadEnds, watchReports } from "../../coach/endings.ts";
import type { Game } from "../../game/game.ts";
import type { Records } from "../../storage/records.ts";
import type { Command, Run } from "../commands.ts";
import type { Challenges } from "../deals/challenges.ts";
import { button, type Child, el, fill, PRIMARY } from "../parts/dom.ts";
import { t } from "../words/catalogue.ts";
import { clockTime } from "../words/names.ts";
import { announce } from "./notice.ts";
import type { Panel, PanelContent } from "./panel.ts";
import { robieSummary } from "./robie-summary.ts";
import { winFigures } from "./win-figures.ts";

export function showEndings(
  coach: Coach,
  records: Records,
  panel: Panel,
  challenges: Challenges,
  run: Run,
): void {
  const { game } = coach;
  let detail = el("span");
  const show = (content: PanelContent | undefined): void => {
    const playingByKeys = document.activeElement?.matches("[data-pile]:focus-visible");
    panel.set("ending", content);
    if (content && playingByKeys && panel.name === content.name) panel.interrupt();
  };
  const addDetail = async (words: Promise<Child>): Promise<void> => {
    const place = detail;
    fill(place, await words);
    if (place.isConnected) announce(place.closest(".words")?.textContent ?? "");
  };
  const showEnding = (): void => {
    detail = el("span");
    show(
      game.view.status === "playing" ? undefined : ending(game, detail, actionsAtEnd(game, challenges, run)),
    );
    if (challenges.win) void addDetail(winFigures(game, records, challenges));
  };
  coach.atEachPosition(showEnding);
  challenges.onAnswered = showEnding;
  watchDeadEnds(coach, () =>
    panel.set("ending", {
      name: "dead-end",
      title: t("ending.deadEnd"),
      text: t("ending.deadEndText"),
      actions: actionsAtEnd(game, challenges, run),
    }),
  );
  watchReports(coach, (report) => addDetail(robieSummary(report, game, records)));
}

function ending(game: Game, detail: HTMLElement, actions: Child[]): PanelContent {
  const { status, founded, moves, game: rules } = game.view;
  const words = (title: string, text: string): PanelContent => ({
    name: status,
    title,
    text: el("span", {}, text, " ", detail),
    actions,
  });
  if (status === "lost") return words(t("ending.lost"), t("ending.cardsUp", { founded, cards: rules.cards }));
  const { currentTry, save } = game;
  if (!currentTry || save.arrivedWon) return words(t("ending.wonGame"), t("ending.took", { moves }));
  const won = t("ending.wonIn", { ...currentTry, moves, time: clockTime(currentTry.seconds) });
  return words(t("ending.won"), `${won} ${t("ending.aids", currentTry)}`);
}

function actionsAtEnd(game: Game, challenges: Challenges, run: Run): Child[] {
  const { view, mode } = game;
  const offer = (label: string, command: Command): HTMLElement =>
    button(label, () => run(command), command === "deal-again" ? PRIMARY : {});
  const won = view.status === "won";
  const retrace = [offer(t("action.undo"), "undo"), offer(t("action.restart"), "restart")];
  const lesser = (...buttons: Child[]): HTMLElement => el("div", { class: "lesser" }, ...buttons);
  // The other actions would touch the player's game, which is out of sight.
  if (mode !== "play")
    return [button(t("replay.backToGame"), () => game.leave(), PRIMARY), lesser(...retrace)];
  return [
    offer(t("action.newDeal"), "deal-again"),
    lesser(
      challenges.win &&
        button(t(challenges.toAnswer ? "challenge.reply" : "challenge.offer"), () => run("challenge"), {
          class: "challenge",
        }),
      offer(t("review.open"), "review"),
      ...retrace,
      won && offer(t("action.replay"), "step-through"),
      won && !challenges.win && offer(t("action.share"), "share"),
    ),
  ];
}
