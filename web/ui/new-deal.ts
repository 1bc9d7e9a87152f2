/** Deals as the settings say, with a search first if they call for one. */

import type { Coach } from "../coach/coach.ts";
import { findWinnable } from "../coach/winnable-deal.ts";
import { dealOf } from "../engine/links.ts";
import { instantDeal, needsSearch, ownSave } from "../game/openings.ts";
import type { Records } from "../storage/records.ts";
import { button } from "./dom.ts";
import { apologise } from "./help/unavailable.ts";
import type { Panel } from "./panel.ts";
import { t } from "./words/catalogue.ts";

export function dealNew(coach: Coach, records: Records, panel: Panel, id: string, redeals: string): void {
  const { game } = coach;
  const finish = (): void => panel.set("errand", undefined);
  panel.close();
  finish();
  if (!needsSearch(records, id)) return void game.deal(instantDeal(records, id, redeals));
  const cancel = findWinnable(coach, id, redeals, {
    answer: (link) => game.deal(ownSave(records, dealOf(link), "winnable")),
    unavailable: () => {
      finish();
      apologise(panel, () => dealNew(coach, records, panel, id, redeals));
    },
  });
  // Playing on while waiting does not call the search off, but opening another game does.
  const stopListening = game.onChange(({ cause }) => cause === "opened" && finish());
  panel.set("errand", {
    name: "searching",
    title: t("newDeal.searching"),
    actions: [button(t("action.cancel"), finish)],
    onClose: () => {
      stopListening();
      cancel();
    },
  });
}
