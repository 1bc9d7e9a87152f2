/** The one offer of lessons, to someone who has played no other deal. */

import { overlap } from "../../board/geometry.ts";
import { beginExercise } from "../../game/exercises.ts";
import type { Game } from "../../game/game.ts";
import { OFFER_ANSWERED } from "../../game/milestones.ts";
import { has } from "../../game/shipped.ts";
import { paragraph } from "../parts/blocks.ts";
import { glyphButton } from "../parts/buttons.ts";
import { button, byId, el } from "../parts/dom.ts";
import { whenLoaded } from "../parts/loading.ts";
import { t } from "../words/catalogue.ts";
import { gameName } from "../words/names.ts";

/** Someone who has made this many moves has found their own way. */
const MOVES_BEFORE_LEAVING = 6;

export async function offerLessons(game: Game): Promise<void> {
  const { records } = game;
  const { id } = game.view.game;
  if (!has(id, "lessons")) return;
  const [reached, results] = await Promise.all([records.milestones(), records.results(id)]);
  const suits = (): boolean =>
    game.inPlay && game.view.game.id === id && game.view.cursor < MOVES_BEFORE_LEAVING;
  if (reached.size > 0 || results.some(({ deal }) => deal.link !== game.save.deal.link) || !suits()) return;
  const withdraw = (): void => {
    stopListening();
    offer.remove();
  };
  const answer = (then?: () => void) => (): void => {
    records.addMilestone(OFFER_ANSWERED);
    withdraw();
    then?.();
  };
  const accept = answer(() => whenLoaded(beginExercise(game, "lesson", id, 1)));
  const offer = el(
    "section",
    { id: "offer", "aria-label": t("learn.title") },
    paragraph(t("learn.offer", { game: gameName(id) })),
    button(t("learn.accept"), accept),
    glyphButton("×", t("learn.decline"), answer(), "quiet"),
  );
  const stopListening = game.onChange(() => (suits() && !coversAPile(offer)) || withdraw());
  byId("panel").after(offer);
  if (coversAPile(offer)) withdraw();
}

function coversAPile(element: Element): boolean {
  const piles = [...document.querySelectorAll("[data-pile]")];
  return piles.some((pile) => overlap(pile.getBoundingClientRect(), element.getBoundingClientRect()) > 0);
}
