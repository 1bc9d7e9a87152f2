/** The next deal of the game on the table: its kind, or else the daily deal or a puzzle. */

import type { Coach } from "../../coach/coach.ts";
import type { GameInfo } from "../../engine/types.ts";
import { has } from "../../game/shipped.ts";
import { LEVELS, type Level } from "../../storage/formats.ts";
import type { Settings } from "../../storage/settings.ts";
import { openRules } from "../learn/rules.ts";
import { div, note } from "../parts/blocks.ts";
import { detour, footer, leaveBy, openDialog } from "../parts/dialog.ts";
import { type Child, fill } from "../parts/dom.ts";
import { type Option, radios } from "../parts/fields.ts";
import { menuGroup } from "../table/menu.ts";
import { t } from "../words/catalogue.ts";
import { gameName } from "../words/names.ts";
import { dealNew } from "./dealing.ts";

/** The classic game, about even odds, good odds, and certainty. A link can ask for any other. */
const REDEALS = ["0", "5", "6", "unlimited"];

type Choice = Pick<Settings, "level" | "redeals"> & { winnable: boolean };

export function openNewDeal(coach: Coach): void {
  const { records, view } = coach.game;
  const { game } = view;
  const { id } = game;
  const { winnableGames, level, redeals } = records.settings;
  const choice: Choice = { winnable: winnableGames.includes(id), level, redeals };
  const remark = note();
  const choose = (changes: Partial<Choice>): void => {
    const { winnable } = Object.assign(choice, changes);
    const kind = !winnable ? "shuffled" : game.pureChance ? "arranged" : "winnable";
    fill(remark, t(`newDeal.${kind}`));
  };
  const confirm = (): void => {
    const { winnable, ...terms } = choice;
    const others = winnableGames.filter((other) => other !== id);
    // Left alone, the list goes on following its default.
    const list = winnable !== winnableGames.includes(id) && {
      winnableGames: winnable ? [...others, id] : others,
    };
    records.changeSettings({ ...terms, ...list });
    dealNew(coach, id, choice.redeals);
  };
  choose({});
  openDialog(
    t("newDeal.title", { game: gameName(id) }),
    ...choicesFor(game, choice, choose),
    remark,
    coach.game.wouldGiveUp(id) && note(t("newDeal.givesUp")),
    menuGroup(coach.game, "tiled others", "daily", "puzzles", "picker"),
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
      choose({ winnable: kind !== "any", ...(kind !== "any" && kind !== "winnable" && { level: kind }) }),
  );
  const redeals = radios(
    t("newDeal.redealsAndOdds"),
    [...new Set([...REDEALS, choice.redeals])].map((redeals) => [redeals, t("newDeal.odds", { redeals })]),
    choice.redeals,
    (redeals) => choose({ redeals }),
  );
  return [game.offersRedeals && div("redeals", redeals), div("kinds", kinds)];
}
