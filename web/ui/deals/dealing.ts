/** Deals as the settings say, with a search first if no list has the deal that they call for. */

import type { Coach } from "../../coach/coach.ts";
import { findWinnable } from "../../coach/verdict.ts";
import { dealOf } from "../../engine/links.ts";
import { instantDeal, listedSave, ownSave } from "../../game/openings.ts";
import { has } from "../../game/shipped.ts";
import type { Records } from "../../storage/records.ts";
import { apologise } from "../help/unavailable.ts";
import { button } from "../parts/dom.ts";
import { say } from "../table/notice.ts";
import type { Panel } from "../table/panel.ts";
import { t } from "../words/catalogue.ts";

export function dealNew(coach: Coach, records: Records, panel: Panel, id: string, redeals: string): void {
  const { game } = coach;
  panel.close();
  panel.set("dealing", undefined);
  const search = (): undefined => void dealBySearch(coach, records, panel, id, redeals);
  if (!records.settings.winnableGames.includes(id)) void game.deal(instantDeal(records, id, redeals));
  else void game.deal(listedSave(records, id).then((save) => save ?? search()));
}

function dealBySearch(coach: Coach, records: Records, panel: Panel, id: string, redeals: string): void {
  const { game } = coach;
  const finish = (): void => panel.set("dealing", undefined);
  const cancel = findWinnable(coach, id, redeals, {
    async answer(link) {
      await game.deal(ownSave(records, dealOf(link), "winnable"));
      if (has(id, "winnable")) say(t("newDeal.ranOut"));
    },
    unavailable: () => {
      finish();
      apologise(panel, () => dealNew(coach, records, panel, id, redeals));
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
