import type { Game } from "../../game/game.ts";
import { saveForResult } from "../../game/openings.ts";
import type { Result } from "../../storage/formats.ts";
import type { Records } from "../../storage/records.ts";
import { say } from "../table/notice.ts";
import { t } from "../words/catalogue.ts";

/** Opens a game that has been played, and never passes its bare deal off as that game. */
export async function openResult(
  game: Game,
  records: Records,
  result: Pick<Result, "deal" | "kind">,
): Promise<void> {
  await game.open(saveForResult(records, result));
  if (game.save.actions === "") say(t("statistics.movesGone"));
}
