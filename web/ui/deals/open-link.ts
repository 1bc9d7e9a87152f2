/** Opens what a link names: a deal, an exercise, or a game from another device. */

import type { BadReading } from "../../engine/links.ts";
import { linkField, readLink } from "../../engine/reader.ts";
import { gameInfo } from "../../engine/rules.ts";
import { beginExercise } from "../../game/exercises.ts";
import type { Game } from "../../game/game.ts";
import { saveForReading } from "../../game/openings.ts";
import type { Arrival } from "../address.ts";
import { leaveBy } from "../parts/dialog.ts";
import { button, type Child, PRIMARY } from "../parts/dom.ts";
import { whenLoaded } from "../parts/loading.ts";
import { say } from "../table/notice.ts";
import { panel } from "../table/panel.ts";
import { t } from "../words/catalogue.ts";
import { receiveChallenge } from "./challenges.ts";
import { explainLink } from "./refusals.ts";

/** For text that is known to read. */
export function openLink(game: Game, text: string): Promise<void> {
  const reading = readLink(text, game.view.deal.link);
  return game.open("problem" in reading ? undefined : saveForReading(game.records, reading));
}

/** For a link that names no deal, the way to follow it. */
export function otherLink(text: string): ((game: Game) => void) | undefined {
  if (linkField(text, "continue") !== undefined)
    return (game) =>
      whenLoaded(import("../records/devices.ts").then(({ askToContinue }) => askToContinue(game, text)));
  const name = (["puzzle", "lesson"] as const).find((each) => linkField(text, each) !== undefined);
  if (!name) return undefined;
  const field = linkField(text, name) ?? "";
  const id = linkField(text, "game") ?? gameInfo().id;
  return (game) =>
    whenLoaded(beginExercise(game, name, id, /^\d+$/.test(field) ? Number(field) : 0), ({ begun, count }) => {
      if (!begun) say(t(`${name}.missing`, { text: field.slice(0, 20), count }));
    });
}

/** Does what an address asks for, besides its deal. */
export function followAddress(game: Game, { text, bad }: Arrival): void {
  const follow = otherLink(text);
  if (follow) follow(game);
  else if (!bad) void receiveChallenge(game, text);
  else {
    const actions = [goodPartButton(game, bad, PRIMARY), button(t("action.dismiss"), panel.close)];
    panel.show({ name: "bad-link", title: t("link.refused"), text: explainLink(bad), actions });
  }
}

/** If only a move is at fault, this opens the link up to it. */
export function goodPartButton(game: Game, bad: BadReading, attributes?: typeof PRIMARY): Child {
  const goodPart = bad.kind === "refused" && bad.goodPart;
  return goodPart && leaveBy(t("link.openGoodPart"), () => openLink(game, goodPart), attributes);
}
