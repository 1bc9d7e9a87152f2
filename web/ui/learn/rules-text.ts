/** A game's rules, odds and advice in words. Both the dialogs and the game's own page are made from them. */

import odds from "../../../data/odds.json";
import type { GameInfo } from "../../engine/types.ts";
import { formatMessage, t } from "../words/catalogue.ts";
import { selector } from "../words/names.ts";

export interface Section {
  /** The key of its heading. Those of its text and of its picture's description begin with it. */
  topic: string;
  heading: string;
  text: string;
}

/** In percent: the least share of shuffles that can be won, and the share that following hints wins. */
const ODDS: Record<string, { winnable: number; hints: number }> = odds;

export function rulesOf(game: GameInfo): Section[] {
  const { id, cards, decks, columns, rows } = game;
  const figures = { ...game, ...ODDS[id], foundations: decks * 4, stock: cards - columns * rows };
  const topics =
    columns === 0 ? ["goal", "stock", "waste", "redeals"] : ["goal", "columns", "moving", "drawing"];
  return [...topics, ...(id in ODDS ? ["odds"] : [])].map((topic) => section(`rules.${topic}`, figures));
}

export function remarkOn({ id }: GameInfo): string {
  return t("rules.remark", { game: selector(id) });
}

/** Only the habits that were measured to help in this game: see docs/maintainers/data.md. */
export function adviceOf(habits: string[]): Section[] {
  return habits.map((habit) => section(`strategy.${habit}`, {}));
}

function section(topic: string, values: object): Section {
  return {
    topic,
    heading: formatMessage(topic),
    text: formatMessage(`${topic}Text`, values),
  };
}
