/** The screen of play, which is empty until the game is won, lost or at a dead end. */

import type { Coach } from "../../coach/coach.ts";
import { watchDeadEnds, watchReports } from "../../coach/endings.ts";
import { replayGame } from "../../coach/replay.ts";
import { isOwnDeal } from "../../game/counting.ts";
import type { Game } from "../../game/game.ts";
import { sendChallenge, winOnTable } from "../deals/challenges.ts";
import { dealNew } from "../deals/dealing.ts";
import { beginReview } from "../help/begin-review.ts";
import { div } from "../parts/blocks.ts";
import { button, type Child, el, fill, PRIMARY } from "../parts/dom.ts";
import { t } from "../words/catalogue.ts";
import { clockTime } from "../words/names.ts";
import { sentences, withTries } from "../words/sentences.ts";
import { redealButton, robieSummary, winFigures } from "./figures.ts";
import { offerToShare } from "./menu.ts";
import { announce } from "./notice.ts";
import { type PanelContent, panel, type Screen } from "./panel.ts";

export function playScreen(coach: Coach): Screen {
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
      game.view.status === "playing" ? undefined : ending(game, detail, actionsAtEnd(coach, more));
    panel.set("activity", content);
    if (content && playingByKeys && panel.name === content.name) panel.interrupt();
    if (win) void addDetail(winFigures(game, win));
  };
  const showDeadEnd = (): void =>
    panel.set("activity", {
      name: "dead-end",
      title: t("ending.deadEnd"),
      text: withCaveat(game, t("ending.deadEndText")),
      actions: actionsAtEnd(coach),
    });
  // A challenge or the lists may arrive after the win is shown.
  let [listing, challenge] = [game.listing, game.save.challenge];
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
      showEnding(redealButton(report, game));
      void addDetail(robieSummary(report, game));
    }),
  ];
  return { stops };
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
  return words(t("ending.won"), sentences(won, t("ending.aids", withTries(currentTry))));
}

function withCaveat({ save }: Game, text: string): string {
  return sentences(text, !isOwnDeal(save) && t("ending.uncounted"));
}

function actionsAtEnd(coach: Coach, more?: Child): Child[] {
  const { game } = coach;
  const { status, deal } = game.view;
  const win = winOnTable(game);
  const challenge = t(game.save.challenge ? "challenge.reply" : "challenge.offer");
  const lesser = div(
    "lesser",
    win && button(challenge, () => sendChallenge(game), { class: "challenge" }),
    // With too few redeals to win, neither a review nor an undo would help.
    more ?? button(t("review.open"), () => beginReview(game, "summary")),
    !more && button(t("action.undo"), () => game.undo()),
    button(t("action.restart"), () => game.restart()),
    status === "won" && button(t("action.replay"), () => replayGame(game)),
    status === "won" && !win && button(t("action.share"), () => offerToShare(game)),
  );
  return [button(t("action.newDeal"), () => dealNew(coach, deal.game, deal.redeals), PRIMARY), lesser];
}
