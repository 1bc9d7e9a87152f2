import type { Game } from "../../game/game.ts";
import type { Run } from "../commands.ts";
import { leaveBy, openDialog } from "../parts/dialog.ts";
import { el } from "../parts/dom.ts";
import { captioned, note } from "../parts/fields.ts";
import { t } from "../words/catalogue.ts";

type Offer = "review" | "step-through" | "verdict" | "show-me" | "hindsight";

export function openCoachMenu({ view, mode }: Game, run: Run): void {
  const playing = view.status === "playing";
  // A review is always of the player's game, which the other modes hide.
  const reviewable = mode === "play" && view.moves > 0;
  const group = (name: "fair" | "peeking", offers: (Offer | false)[]): HTMLElement[] => {
    const buttons = offers.map(
      (offer) =>
        offer && leaveBy(captioned(t(`coach.${offer}`), t(`coach.${offer}Caption`)), () => run(offer)),
    );
    return buttons.some(Boolean)
      ? [el("h3", {}, t(`coach.${name}`)), el("div", { class: "list" }, ...buttons)]
      : [];
  };
  const peeking = group("peeking", [
    playing && "verdict",
    playing && "show-me",
    reviewable && view.status !== "won" && "hindsight",
  ]);
  openDialog(
    t("coach.title"),
    ...group("fair", [
      reviewable && "review",
      mode !== "replay" && view.tryEnd > view.tryStart && "step-through",
    ]),
    ...peeking,
    peeking.length > 0 && note(t("coach.note")),
  );
}
