/** A list of stored games, any of which can be opened. */

import { games } from "#wasm/table";
import { dealParts } from "../../game/deal-parts.ts";
import type { Result } from "../../storage/formats.ts";
import { redealsName } from "../../words.ts";
import { KIND_NAMES } from "../bar.ts";
import { button, el } from "../dom.ts";
import { captioned, leaveBy } from "./dialog.ts";

const PAGE = 30;

type Entry = Pick<Result, "deal" | "kind" | "playedAt">;

export function gameList<Item extends Entry>(
  items: Item[],
  outcome: (item: Item) => string,
  open: (item: Item) => void,
): HTMLElement {
  const names = new Map(games().map(({ id, name }) => [id, name]));
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
  const entry = (item: Item): HTMLElement => {
    const { game, seed, redeals } = dealParts(item.deal);
    const name = `${names.get(game) ?? item.deal}${seed ? ` no. ${seed}` : ""}`;
    const caption = [
      outcome(item),
      KIND_NAMES[item.kind],
      redeals !== "0" && redealsName(redeals),
      dates.format(item.playedAt),
    ];
    return leaveBy(captioned(name, caption.filter(Boolean).join(" · ")), () => open(item));
  };
  const list = el("div", { class: "list" });
  let shown = 0;
  const showPage = (): void => {
    more.before(...items.slice(shown, shown + PAGE).map(entry));
    shown += PAGE;
    more.hidden = shown >= items.length;
  };
  const more = button("Show more", showPage);
  list.append(more);
  showPage();
  return list;
}
