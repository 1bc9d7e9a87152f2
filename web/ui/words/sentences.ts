import { formatMessage, type MessageKey } from "./catalogue.ts";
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
  const named = Object.entries(details).map(([name, value]) => [
    name,
    NAMERS[name]?.(value as never) ?? value,
  ]);
  return capitalised(formatMessage(key, Object.fromEntries(named)));
}
