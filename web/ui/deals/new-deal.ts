/** The next deal of the game on the table: its kind, or else the daily deal or a puzzle. */

import type { Coach } from "../../coach/coach.ts";
import { findWinnable } from "../../coach/verdict.ts";
import { dealOf } from "../../engine/links.ts";
import type { GameInfo } from "../../engine/types.ts";
import { instantDeal, listedSave, ownSave } from "../../game/openings.ts";
import { has } from "../../game/shipped.ts";
import { LEVELS, type Level } from "../../storage/formats.ts";
import type { Save } from "../../storage/schemas.ts";
import type { Settings } from "../../storage/settings.ts";
import { openRules } from "../learn/rules.ts";
import { detour, footer, leaveBy, openDialog } from "../parts/dialog.ts";
import { button, type Child, fill } from "../parts/dom.ts";
import { div, note, type Option, radios } from "../parts/fields.ts";
import { menuGroup } from "../table/menu.ts";
import { say } from "../table/notice.ts";
import { apologise, panel } from "../table/panel.ts";
import { t } from "../words/catalogue.ts";
import { gameName } from "../words/names.ts";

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

/** Deals as the settings say, with a search first if no list has the deal that they call for. */
export function dealNew(coach: Coach, id: string, redeals: string): void {
  const { game } = coach;
  const { records } = game;
  panel.close();
  panel.set("dealing", undefined);
  const orSearch = (listed?: Save): Save | undefined => listed ?? void dealBySearch(coach, id, redeals);
  if (!records.settings.winnableGames.includes(id))
    void game.open(instantDeal(records, id, redeals), "newDeal");
  else void game.open(listedSave(records, id).then(orSearch), "newDeal");
}

function dealBySearch(coach: Coach, id: string, redeals: string): void {
  const { game } = coach;
  const finish = (): void => panel.set("dealing", undefined);
  const cancel = findWinnable(coach, id, redeals, {
    async answer(link) {
      await game.open(ownSave(game.records, dealOf(link), "winnable"), "newDeal");
      if (has(id, "winnable")) say(t("newDeal.ranOut"));
    },
    unavailable: () => {
      finish();
      apologise(() => dealNew(coach, id, redeals));
    },
  });
  // Playing on while waiting does not call the search off, but opening another game does.
  const stopListening = game.onChange(({ cause }) => cause === "opened" && finish());
  panel.set("dealing", {
    name: "searching",
    title: t("newDeal.searching"),
    actions: [button(t("action.cancel"), finish)],
    onClose: () => {
      stopListening();
      cancel();
    },
  });
}
