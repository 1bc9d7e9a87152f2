/** The engine's codes, steps, deals and chances, in words. */

import type { Mark, Step } from "../../engine/solver.ts";
import type { Spent } from "../../storage/schemas.ts";
import { formatMessage, type MessageKey, t } from "./catalogue.ts";
import { capitalised, cardName, gameName, pileName } from "./names.ts";

/** Joins those that there are. */
export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

/** The engine's arguments that stand for something with a name. */
const NAMERS: Record<string, (code: never) => string> = {
  card: cardName,
  base: cardName,
  buried: cardName,
  wanted: cardName,
  pile: pileName,
  game: gameName,
};

/** The message for one of the engine's codes. */
export function explain(key: MessageKey, details: object): string {
  const named = Object.entries(details).map(([name, code]) => [name, NAMERS[name]?.(code as never) ?? code]);
  return capitalised(formatMessage(key, Object.fromEntries(named)));
}

export function dealName({ game, seed }: { game: string; seed?: string }): string {
  return seed ? t("games.named", { game: gameName(game), seed }) : gameName(game);
}

/** A message counts tries where a record counts those that came before. */
export function withTries<Figures extends Spent>(figures: Figures): Figures & { tries: number } {
  return { ...figures, tries: (figures.retries ?? 0) + 1 };
}

/** A step to make or, with "played", one that was made. */
export function moveWords({ move, from, to, count, card }: Mark, tense: "step" | "played" = "step"): string {
  if (!card) return t(`${tense}.${move === "r" ? "redeal" : "draw"}`);
  return t(`${tense}.move`, { count, card: cardName(card), from: pileName(from), to: pileName(to) });
}

export function purposeWords({ purpose }: Step): string {
  return explain(`purpose.${purpose.code}`, purpose);
}

/** In whole points. Only a certainty is called 0 or 100. */
export function percent(chance: number): number {
  const rounded = Math.round(chance * 100);
  return chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : Math.max(0, rounded);
}

export function points(change: number): number {
  return Math.round(Math.abs(change) * 100);
}
