/** What is said about a change: on the page, and to a screen reader. */

import type { Shift } from "../../engine/types.ts";
import type { Change, Game } from "../../game/game.ts";
import { t } from "../words/catalogue.ts";
import { capitalised, cardName, pileName } from "../words/names.ts";

const MOST_ANNOUNCED = 3;

export function noticeFor({ cause }: Change, { save, view: { game, cursor, status } }: Game): string {
  if (cause === "synced" || cause === "restarted") return t(`notice.${cause}`);
  if (cause === "opened" && save.kind === "position" && status === "playing") return t("notice.position");
  if (cause !== "opened" || cursor > 0) return "";
  return game.columns === 0 ? t("notice.howToDraw") : t("notice.howToBuild", { inSuit: game.buildsInSuit });
}

export function announcementFor({ cause, shifts }: Change): string {
  if (cause !== "undone") return summarise(shifts);
  // A restart or a jump is undone with no card to show for it.
  if (shifts.length === 0) return t("shift.gameBack");
  const asPlayed = shifts.map((shift) => ({ ...shift, from: shift.to, to: shift.from })).reverse();
  return t("shift.undone", { action: summarise(asPlayed) });
}

function summarise(shifts: Shift[]): string {
  const moves = withRunsJoined(shifts);
  const sentences = moves.slice(0, MOST_ANNOUNCED).map(describe);
  const count = moves.length - sentences.length;
  return [...sentences, ...(count > 0 ? [t("shift.more", { count })] : [])].join(" ");
}

/** A card that moved, with as many as `carried` on it. */
type RunShift = Shift & { carried?: number };

/** A run travels as single cards through empty columns. The player wants to hear only where it went. */
function withRunsJoined(shifts: Shift[]): RunShift[] {
  const end = shifts.findIndex(({ from, to }) => from[0] !== "t" || to[0] !== "t");
  const steps = shifts.slice(0, end < 0 ? undefined : end);
  // The cards first move from the top of the run down, and they all end where the last step does.
  const cards = new Map(steps.map(({ card }) => [card?.id, card]));
  const last = steps.at(-1);
  if (!last) return shifts;
  const run = { ...last, card: [...cards.values()].at(-1), carried: cards.size - 1 };
  return [run, ...shifts.slice(steps.length)];
}

export function describe({ card: shifted, from, to, carried }: RunShift): string {
  if (!shifted) return t("shift.redealt");
  const card = cardName(shifted.face);
  if (to === "s") return t("shift.putBack", { card });
  if (from === "s") return t(to === "w" ? "shift.drew" : "shift.drewUp", { card });
  const pile = pileName(to);
  return capitalised(
    carried ? t("shift.movedRun", { card, carried, pile }) : t("shift.moved", { card, pile }),
  );
}
