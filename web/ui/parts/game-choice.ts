import { games } from "../../engine/rules.ts";
import { t } from "../words/catalogue.ts";
import { gameName } from "../words/names.ts";
import { select } from "./fields.ts";

export function gameChoice(chosen: string, onChoose: (game: string) => void): HTMLElement {
  return select(
    t("newDeal.game"),
    games().map(({ id }) => [id, gameName(id)]),
    chosen,
    onChoose,
  );
}
