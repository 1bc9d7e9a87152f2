/** Why a link cannot be opened. */

import type { BadReading } from "../../engine/links.ts";
import { readLink } from "../../engine/reader.ts";
import { games } from "../../engine/rules.ts";
import type { Game } from "../../game/game.ts";
import { saveForReading } from "../../game/openings.ts";
import type { Records } from "../../storage/records.ts";
import { button, PRIMARY } from "../parts/dom.ts";
import type { Panel } from "../table/panel.ts";
import { t } from "../words/catalogue.ts";
import { cardName, listOf } from "../words/names.ts";
import { explain, sentences } from "../words/sentences.ts";

/** Opens a link, or returns what is wrong with it and leaves the game alone. */
export function openLink(
  text: string,
  game: Game,
  records: Records,
  then?: () => void,
): BadReading | undefined {
  const reading = readLink(text, game.view.deal.link);
  if ("problem" in reading) return reading;
  void game.open(saveForReading(records, reading)).then(then);
  return undefined;
}

export function goodPartOf(bad: BadReading): string | undefined {
  return bad.kind === "refused" ? bad.goodPart : undefined;
}

export function explainLink({ problem }: BadReading): string {
  switch (problem.code) {
    case "unknownGame":
      return t("link.unknownGame", { text: problem.text, games: listOf(games().map(({ id }) => id)) });
    case "badMove":
      return `${explain("link.badMove", problem)} ${explain(`refusal.${problem.cause.code}`, problem.cause)}`;
    case "wrongCards":
      return sentences(
        explain("link.wrongCards", problem),
        ...problem.surplus.slice(0, 2).map((each) => explain("link.surplusCard", each)),
        missingWords(problem.missing),
      );
    default:
      return explain(`link.${problem.code}`, problem);
  }
}

export function missingWords(faces: string[]): string | undefined {
  if (faces.length === 0) return undefined;
  return t("link.missingCards", { count: faces.length, cards: listOf(faces.slice(0, 4).map(cardName)) });
}

export function refuseLink(bad: BadReading, game: Game, records: Records, panel: Panel): void {
  const goodPart = goodPartOf(bad);
  panel.show({
    name: "bad-link",
    title: t("link.refused"),
    text: explainLink(bad),
    actions: [
      goodPart && button(t("link.openGoodPart"), () => openLink(goodPart, game, records), PRIMARY),
      button(t("action.dismiss"), () => panel.close()),
    ],
  });
}
