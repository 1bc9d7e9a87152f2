/** What is said about a change: on the page, and to a screen reader. */

import type { Shift } from "../../engine/types.ts";
import type { Change, Game } from "../../game/game.ts";
import { t } from "../words/catalogue.ts";
import { capitalised, cardName, pileName } from "../words/names.ts";

const MOST_ANNOUNCED = 3;

export function noticeFor({ cause }: Change, { view: { game, cursor } }: Game): string {
  if (cause === "synced" || cause === "restarted") return t(`notice.${cause}`);
  if (cause !== "opened" || cursor > 0) return "";
  return game.columns === 0 ? t("notice.howToDraw") : t("notice.howToBuild", { inSuit: game.buildsInSuit });
}

export function announcementFor({ cause, shifts }: Change): string {
  if (cause === "undone") return t("shift.undone");
  const sentences = shifts.slice(0, MOST_ANNOUNCED).map(describe);
  const count = shifts.length - sentences.length;
  return [...sentences, ...(count > 0 ? [t("shift.more", { count })] : [])].join(" ");
}

export function describe({ card: shifted, from, to }: Shift): string {
  if (!shifted) return t("shift.redealt");
  const card = cardName(shifted.face);
  if (to === "s") return t("shift.putBack", { card });
  if (from === "s") return t(to === "w" ? "shift.drew" : "shift.drewUp", { card });
  return capitalised(t("shift.moved", { card, pile: pileName(to) }));
}
