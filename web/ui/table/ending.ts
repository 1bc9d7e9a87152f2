/** The screen of play, which is empty until the game is won, lost or at a dead end. */

import type { Coach } from "../../coach/coach.ts";
import { watchDeadEnds, watchReports } from "../../coach/endings.ts";
import { isOwnDeal } from "../../game/counting.ts";
import type { Game } from "../../game/game.ts";
import type { Records } from "../../storage/records.ts";
import type { Command, Run } from "../commands.ts";
import { winOnTable } from "../deals/challenges.ts";
import { button, type Child, el, fill, PRIMARY } from "../parts/dom.ts";
import type { Screen } from "../screen.ts";
import { t } from "../words/catalogue.ts";
import { clockTime } from "../words/names.ts";
import { sentences } from "../words/sentences.ts";
import { announce } from "./notice.ts";
import type { Panel, PanelContent } from "./panel.ts";
import { redealButton, robieSummary } from "./robie-summary.ts";
import { winFigures } from "./win-figures.ts";

export function playScreen(coach: Coach, records: Records, panel: Panel, run: Run): Screen {
  const { game } = coach;
  let detail = el("span");
  const addDetail = async (words: Promise<Child>): Promise<void> => {
    const place = detail;
    fill(place, await words);
    if (place.isConnected) announce(place.closest(".words")?.textContent ?? "");
  };
  const showEnding = (more?: Child): void => {
    const playingByKeys = document.activeElement?.matches("[data-pile]:focus-visible");
    const win = winOnTable(game);
    detail = el("span");
    const content =
      game.view.status === "playing" ? undefined : ending(game, detail, actionsAtEnd(game, run, more));
    panel.set("activity", content);
    if (content && playingByKeys && panel.name === content.name) panel.interrupt();
    if (win) void addDetail(winFigures(game, records, win));
  };
  const showDeadEnd = (): void =>
    panel.set("activity", {
      name: "dead-end",
      title: t("ending.deadEnd"),
      text: withCaveat(game, t("ending.deadEndText")),
      actions: actionsAtEnd(game, run),
    });
  // A challenge or the lists may arrive after the win is shown.
  let {
    listing,
    save: { challenge },
  } = game;
  const showNews = (): void => {
    const isNews = listing !== game.listing || challenge !== game.save.challenge;
    [listing, challenge] = [game.listing, game.save.challenge];
    if (isNews && winOnTable(game)) showEnding();
  };
  const stops = [
    coach.atEachPosition(() => showEnding()),
    game.onUpdate(showNews),
    watchDeadEnds(coach, showDeadEnd),
    watchReports(coach, (report) => {
      showEnding(redealButton(report, game, records));
      void addDetail(robieSummary(report, game, records));
    }),
  ];
  return {
    close() {
      for (const stop of stops) stop();
    },
  };
}

function ending(game: Game, detail: HTMLElement, actions: Child[]): PanelContent {
  const { status, founded, moves, game: rules } = game.view;
  const words = (title: string, text: string): PanelContent => ({
    name: status,
    title,
    text: el("span", {}, withCaveat(game, text), " ", detail),
    actions,
  });
  if (status === "lost") return words(t("ending.lost"), t("ending.cardsUp", { founded, cards: rules.cards }));
  const { currentTry, save } = game;
  if (save.arrivedWon) return words(t("ending.wonGame"), t("ending.took", { moves }));
  const won = t("ending.wonIn", { ...currentTry, moves, time: clockTime(currentTry.seconds) });
  return words(
    t("ending.won"),
    `${won} ${t("ending.aids", { ...currentTry, tries: (currentTry.retries ?? 0) + 1 })}`,
  );
}

function withCaveat({ save }: Game, text: string): string {
  return sentences(text, !isOwnDeal(save) && t("ending.uncounted"));
}

function actionsAtEnd(game: Game, run: Run, more?: Child): Child[] {
  const offer = (label: string, command: Command): HTMLElement =>
    button(label, () => run(command), command === "deal-again" ? PRIMARY : {});
  const [won, win] = [game.view.status === "won", winOnTable(game)];
  return [
    offer(t("action.newDeal"), "deal-again"),
    el(
      "div",
      { class: "lesser" },
      win &&
        button(t(game.save.challenge ? "challenge.reply" : "challenge.offer"), () => run("challenge"), {
          class: "challenge",
        }),
      // With too few redeals to win, neither of these would help.
      ...(more ? [more] : [offer(t("review.open"), "review"), offer(t("action.undo"), "undo")]),
      offer(t("action.restart"), "restart"),
      won && offer(t("action.replay"), "step-through"),
      won && !win && offer(t("action.share"), "share"),
    ),
  ];
}
