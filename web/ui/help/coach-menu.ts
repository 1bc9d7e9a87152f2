import type { Coach } from "../../coach/coach.ts";
import { replayGame } from "../../coach/replay.ts";
import { takesMoves } from "../../game/activity.ts";
import { captioned, div, note, paragraph } from "../parts/blocks.ts";
import { footer, leaveBy, openDialog } from "../parts/dialog.ts";
import { type Child, el } from "../parts/dom.ts";
import { t } from "../words/catalogue.ts";
import { beginReview } from "./begin-review.ts";
import { showVerdict, showWin } from "./verdict.ts";

const OFFERS = {
  review: ({ game }: Coach) => beginReview(game, "summary"),
  "step-through": ({ game }: Coach) => replayGame(game),
  verdict: showVerdict,
  "show-me": showWin,
  hindsight: ({ game }: Coach) => beginReview(game, "hindsight"),
};

export function openCoachMenu(coach: Coach): void {
  const { game } = coach;
  const { view, activity, exercise, inPlay } = game;
  const playing = view.status === "playing";
  const reviewable = inPlay && view.moves > 0;
  const group = (name: "fair" | "peeking", offers: (keyof typeof OFFERS | false)[]): Child[] => {
    const entry = (offer: keyof typeof OFFERS): HTMLElement =>
      leaveBy(captioned(t(`coach.${offer}`), t(`coach.${offer}Caption`)), () => OFFERS[offer](coach));
    if (!offers.some(Boolean)) return [];
    const list = div("list", ...offers.map((offer) => offer && entry(offer)));
    // Nothing in an exercise is counted, so there a peek is no different.
    if (exercise) return [list];
    return [el("h3", {}, t(`coach.${name}`)), list, name === "peeking" && note(t("coach.note"))];
  };
  const groups = [
    ...group("fair", [
      reviewable && "review",
      takesMoves(activity) && view.moves > game.movesBefore && "step-through",
    ]),
    ...group("peeking", [
      playing && "verdict",
      playing && !view.stockUnknown && "show-me",
      reviewable && view.status !== "won" && !view.stockUnknown && "hindsight",
    ]),
  ];
  openDialog(
    t("coach.title"),
    ...(groups.length > 0 ? groups : [paragraph(t("coach.atEnd"))]),
    !inPlay && footer(leaveBy(t("replay.backToGame"), () => game.resume())),
  );
}
