/** Steps and chances, in words. */

import type { Mark, Step } from "../../engine/solver.ts";
import { t } from "../words/catalogue.ts";
import { cardName, pileName } from "../words/names.ts";
import { explain } from "../words/sentences.ts";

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
