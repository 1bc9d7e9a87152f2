import { takesMoves } from "../../game/activity.ts";
import type { Game } from "../../game/game.ts";
import type { Run } from "../commands.ts";
import { footer, leaveBy, openDialog } from "../parts/dialog.ts";
import { type Child, el } from "../parts/dom.ts";
import { captioned, note } from "../parts/fields.ts";
import { t } from "../words/catalogue.ts";

type Offer = "review" | "step-through" | "verdict" | "show-me" | "hindsight";

export function openCoachMenu(game: Game, run: Run): void {
  const { view, activity, exercise, inPlay } = game;
  const playing = view.status === "playing";
  const reviewable = inPlay && view.moves > 0;
  const group = (name: "fair" | "peeking", offers: (Offer | false)[]): Child[] => {
    const buttons = offers.map(
      (offer) =>
        offer && leaveBy(captioned(t(`coach.${offer}`), t(`coach.${offer}Caption`)), () => run(offer)),
    );
    if (!buttons.some(Boolean)) return [];
    const list = el("div", { class: "list" }, ...buttons);
    // Nothing in an exercise is counted, so there a peek is no different.
    return exercise
      ? [list]
      : [el("h3", {}, t(`coach.${name}`)), list, name === "peeking" && note(t("coach.note"))];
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
    ...(groups.length > 0 ? groups : [el("p", {}, t("coach.atEnd"))]),
    !inPlay && footer(leaveBy(t("replay.backToGame"), () => game.resume())),
  );
}
