/** The next deal of the game on the table: its kind, or else the daily deal or a puzzle. */

import type { GameInfo } from "../../engine/types.ts";
import type { Game } from "../../game/game.ts";
import { has } from "../../game/shipped.ts";
import { LEVELS, type Level, type Settings } from "../../storage/formats.ts";
import type { Records } from "../../storage/records.ts";
import type { Run } from "../commands.ts";
import { openRules } from "../learn/rules.ts";
import { detour, footer, leaveBy, openDialog } from "../parts/dialog.ts";
import { type Child, el, fill } from "../parts/dom.ts";
import { note, type Option, radios } from "../parts/fields.ts";
import { commandGroup } from "../table/menu.ts";
import { t } from "../words/catalogue.ts";
import { gameName } from "../words/names.ts";

/** The classic game, about even odds, good odds, and certainty. A link can ask for any other. */
const REDEALS = ["0", "5", "6", "unlimited"];

type Choice = Pick<Settings, "level" | "redeals"> & { winnable: boolean };

export function openNewDeal(
  table: Game,
  records: Records,
  deal: (game: string, redeals: string) => void,
  run: Run,
): void {
  const { game } = table.view;
  const { id } = game;
  const { winnableGames, level, redeals } = records.settings;
  const choice: Choice = { winnable: winnableGames.includes(id), level, redeals };
  const remark = note();
  const choose = (changes: Partial<Choice>): void => {
    const { winnable } = Object.assign(choice, changes);
    fill(
      remark,
      t(!winnable ? "newDeal.shuffled" : game.pureChance ? "newDeal.arranged" : "newDeal.winnable"),
    );
  };
  const confirm = (): void => {
    const { winnable, ...terms } = choice;
    const others = winnableGames.filter((other) => other !== id);
    // Left alone, the list goes on following its default.
    const changed = winnable !== winnableGames.includes(id);
    records.changeSettings({
      ...terms,
      ...(changed && { winnableGames: winnable ? [...others, id] : others }),
    });
    deal(id, choice.redeals);
  };
  choose({});
  openDialog(
    t("newDeal.title", { game: gameName(id) }),
    ...choicesFor(game, choice, choose),
    remark,
    table.wouldGiveUp(id) && note(t("newDeal.givesUp")),
    commandGroup("tiled others", run, has(id, "daily") && "daily", has(id, "puzzles") && "puzzles", "picker"),
    footer(
      leaveBy(t("newDeal.deal"), confirm, { class: "primary", autofocus: "" }),
      detour(t("menu.rules"), () => openRules(id)),
    ),
  );
}

function choicesFor(game: GameInfo, choice: Choice, choose: (changes: Partial<Choice>) => void): Child[] {
  const graded = has(game.id, "winnable");
  const winnable: Option<Level | "winnable">[] = graded
    ? LEVELS.map((level) => [level, t(`level.${level}`)])
    : [["winnable", t(game.pureChance ? "kind.built" : "kind.winnable")]];
  const kinds = radios<Level | "winnable" | "any">(
    t("newDeal.kind"),
    [...winnable, ["any", t("kind.any")]],
    !choice.winnable ? "any" : graded ? choice.level : "winnable",
    (kind) =>
      choose(
        kind === "any" || kind === "winnable"
          ? { winnable: kind !== "any" }
          : { winnable: true, level: kind },
      ),
  );
  const redeals = radios(
    t("newDeal.redealsAndOdds"),
    [...new Set([...REDEALS, choice.redeals])].map((redeals) => [redeals, t("newDeal.odds", { redeals })]),
    choice.redeals,
    (redeals) => choose({ redeals }),
  );
  return [
    game.offersRedeals && el("div", { class: "redeals" }, redeals),
    el("div", { class: "kinds" }, kinds),
  ];
}
