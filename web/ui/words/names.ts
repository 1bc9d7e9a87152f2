/** Cards, piles, games and times, as they are named inside messages. */

import type { PileId } from "../../engine/types.ts";
import { locale, t } from "./catalogue.ts";

export function cardName(face: string): string {
  return t("name.card", { rank: face.charAt(0), suit: face.charAt(1) });
}

export function suitName(suit: string): string {
  return t("name.suit", { suit });
}

export function pileName(pile: PileId): string {
  return t("name.pile", { kind: pile.charAt(0), number: pile.slice(1) });
}

export function gameName(game: string): string {
  return t("name.game", { game: selector(game) });
}

/** A message can select on a word, but not on one with hyphens. */
export function selector(id: string): string {
  return id.replaceAll("-", "_");
}

export function redealsName(redeals: string): string {
  return redeals === "unlimited" ? t("name.unlimitedRedeals") : t("name.redeals", { count: Number(redeals) });
}

/** `Intl.ListFormat` is missing from Safari on macOS 10.15. */
export function listOf(names: string[]): string {
  return names.join(t("name.listSeparator"));
}

export function capitalised(text: string): string {
  return text.charAt(0).toLocaleUpperCase(locale) + text.slice(1);
}

/** A day is counted from 1970-01-01, whatever the time zone. */
export function dayName(day: number, options: Intl.DateTimeFormatOptions): string {
  return new Date(day * 86_400_000).toLocaleDateString(locale, { ...options, timeZone: "UTC" });
}

export function clockTime(seconds: number): string {
  const whole = Math.floor(seconds);
  const twoDigits = (part: number): string => String(part % 60).padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${lead}:${twoDigits(whole)}`;
}
