import { readPlainLink } from "../../engine/links.ts";
import type { Review } from "../../game/activity.ts";
import type { Game } from "../../game/game.ts";
import { say } from "../table/notice.ts";
import { t } from "../words/catalogue.ts";

/** A game can grow longer than any link that the engine reads. */
export function beginReview(game: Game, page: Review["page"], link = game.ownLink): void {
  if (readPlainLink(link)) game.begin({ name: "review", link, page });
  else say(t("review.tooLong"));
}
