/** What each game has in `data/`. A file is fetched when it is first wanted. */

import { unlessDefault } from "../engine/rules.ts";

export type Part = "winnable" | "formerly-listed" | "daily" | "daily-pars" | "puzzles" | "lessons" | "advice";

const files = import.meta.glob(
  "./**/{winnable,formerly-listed,daily,daily-pars,puzzles,lessons,advice}.json",
  { base: "../../data", import: "default" },
);

export function has(game: string, part: Part): boolean {
  return pathOf(game, part) in files;
}

/** Nothing, if the game does not have it. */
export async function shipped<Data>(game: string, part: Part): Promise<Data | undefined> {
  return (await files[pathOf(game, part)]?.()) as Data | undefined;
}

function pathOf(game: string, part: Part): string {
  return `./${unlessDefault(game, `${game}/`)}${part}.json`;
}
