/** Begins replays. */

import { linkWith } from "../engine/lines.ts";
import type { Line } from "../engine/types.ts";
import type { Game } from "../game/game.ts";

export function replayGame(game: Game): void {
  game.begin({ name: "replay", of: "game", link: game.position.link, first: game.movesBefore });
}

/** `win` is from the position shown. */
export function replayWin(game: Game, win: Line): void {
  const { link, view } = game.position;
  // In a puzzle, this is the answer. On the player's deal, finding the win has counted as help already.
  if (game.exercise) game.noteHint();
  game.begin({ name: "replay", of: "win", link: linkWith(link, win), first: view.moves });
}
