/** What is said about a change: on the page, and to a screen reader. */

import type { Shift, View } from "#wasm/table";
import type { Change } from "../game/session.ts";
import { cardName, counted, journey, sentence } from "../words.ts";

export function noticeFor({ cause }: Change, { game, cursor, actionCount }: View): string {
  if (cause === "synced") return "This game moved on in another tab, so the table has caught up.";
  if (cause === "restarted" && actionCount > 0) return "Back at the deal. Redo brings your moves back.";
  if (cause !== "opened" || cursor > 0) return "";
  if (game.columns === 0) return "Tap the stock to draw, or hold it to keep drawing.";
  const building = game.buildsInSuit ? "in suit" : "in alternating colours";
  return `Drag or tap a card. Build down ${building}, and up in suit from the aces.`;
}

export function announcementFor({ cause, shifts }: Change): string {
  if (cause === "undone") return "Undone.";
  const parts = shifts.slice(0, 3).map(describe);
  if (shifts.length > parts.length) parts.push(`and ${counted(shifts.length - parts.length, "more move")}`);
  return parts.length > 0 ? sentence(parts.join(", ")) : "";
}

export function describe({ card, from, to }: Shift): string {
  if (!card) return "turned the waste over";
  if (to === "s") return `put the ${cardName(card.face)} back`;
  if (from !== "s") return journey(card.face, to);
  return `drew the ${to === "w" ? cardName(card.face) : journey(card.face, to)}`;
}
