import type { Coach } from "../../coach/coach.ts";
import { findWinnable } from "../../coach/winnable-deal.ts";
import { dealOf } from "../../engine/links.ts";
import { instantDeal, listedSave, ownSave } from "../../game/openings.ts";
import { has } from "../../game/shipped.ts";
import type { Save } from "../../storage/schemas.ts";
import { apologise } from "../help/unavailable.ts";
import { button } from "../parts/dom.ts";
import { say } from "../table/notice.ts";
import { panel } from "../table/panel.ts";
import { t } from "../words/catalogue.ts";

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
