import type { Game } from "../../game/game.ts";
import { furthestLine, type Played, saveForResult } from "../../game/past-games.ts";
import { beginReview } from "../help/begin-review.ts";
import { say } from "../table/notice.ts";
import { t } from "../words/catalogue.ts";

/** Opens a game that has been played, and never passes its bare deal off as that game. */
export async function openResult(game: Game, result: Played): Promise<void> {
  await game.open(saveForResult(game.records, result));
  const { save } = game;
  if (save.deal.link !== result.deal.link) return;
  if (save.actions === "") say(t("statistics.movesGone"));
  // The loss that is listed may lie behind a restart, and the try under way is not to be disturbed.
  const link = result.lostAt !== undefined && save.status !== "won" && furthestLine(save);
  if (link && link !== game.ownLink) beginReview(game, "summary", link);
}
