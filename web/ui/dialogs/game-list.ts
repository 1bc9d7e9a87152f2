/** A list of stored games, any of which can be opened. */

import type { Result } from "../../storage/formats.ts";
import { button, el } from "../dom.ts";
import { locale, t } from "../words/catalogue.ts";
import { gameName, redealsName } from "../words/names.ts";
import { captioned, leaveBy } from "./dialog.ts";

const PAGE = 30;

type Entry = Pick<Result, "deal" | "kind" | "playedAt">;

export function gameList<Item extends Entry>(
  items: Item[],
  outcome: (item: Item) => string,
  open: (item: Item) => void,
): HTMLElement {
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });
  const entry = (item: Item): HTMLElement => {
    const { game, seed, redeals } = item.deal;
    const name = seed ? t("games.named", { game: gameName(game), seed }) : gameName(game);
    const caption = [
      outcome(item),
      t(`kind.${item.kind}`),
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
  const more = button(t("games.more"), showPage);
  list.append(more);
  showPage();
  return list;
}
