/** Every word that a player reads is a whole message in ICU MessageFormat, compiled when the page is built. */

import format, { type CompiledMessage, type FormatValues } from "icu-minify/format";
import type { Messages } from "#messages";
import firstLoad from "./en/table.json?messages";

export type MessageKey = keyof Messages;

export let locale = "en-GB";

const messages: Record<string, CompiledMessage> = { ...firstLoad };

const formats = { number: { percent: { style: "percent" } } } as const;

const formatters = {
  getDateTimeFormat: Intl.DateTimeFormat,
  getNumberFormat: reusing(Intl.NumberFormat),
  getPluralRules: reusing(Intl.PluralRules),
};

/** A formatter is slow to make, and every move names all the piles again. */
function reusing<Args extends unknown[], Made>(
  Formatter: new (...args: Args) => Made,
): (...args: Args) => Made {
  const made: Record<string, Made> = {};
  return (...args) => {
    const key = JSON.stringify(args);
    made[key] ??= new Formatter(...args);
    return made[key];
  };
}

export function setLocale(chosen: string): void {
  locale = chosen;
}

export function addMessages(more: Record<string, CompiledMessage>[]): void {
  Object.assign(messages, ...more);
}

/** Adds messages without replacing any, since their translations may have come first. */
export function addFallbacks(more: Record<string, CompiledMessage>[]): void {
  addMessages([...more, { ...messages }]);
}

export function t<Key extends MessageKey>(key: Key, ...[values]: Messages[Key]): string {
  return formatMessage(key, values);
}

/** For a key that comes from data or from a code, which the types cannot follow. Tests check those. */
export function formatMessage(key: string, values?: object): string {
  return String(format(messages[key] ?? key, locale, values as FormatValues, { formatters, formats }));
}
