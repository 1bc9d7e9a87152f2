import { linkField } from "../../engine/reader.ts";
import { gameInfo } from "../../engine/rules.ts";
import { beginExercise } from "../../game/exercises.ts";
import type { Game } from "../../game/game.ts";
import { whenLoaded } from "../parts/loading.ts";
import { say } from "../table/notice.ts";
import { t } from "../words/catalogue.ts";

export function namesExercise(text: string): boolean {
  return (linkField(text, "puzzle") ?? linkField(text, "lesson")) !== undefined;
}

/** Returns whether the text names a puzzle or a lesson, in which case it needs no deal. */
export function followExerciseLink(game: Game, text: string): boolean {
  const name = (["puzzle", "lesson"] as const).find((each) => linkField(text, each) !== undefined);
  if (!name) return false;
  const field = linkField(text, name) ?? "";
  const id = linkField(text, "game") ?? gameInfo().id;
  whenLoaded(beginExercise(game, name, id, /^\d+$/.test(field) ? Number(field) : 0), ({ begun, count }) => {
    if (!begun) say(t(`${name}.missing`, { text: field.slice(0, 20), count }));
  });
  return true;
}
