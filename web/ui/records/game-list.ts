/** A list of stored games, any of which can be opened or deleted. */

import type { Result } from "../../storage/schemas.ts";
import { captioned, div } from "../parts/blocks.ts";
import { iconButton } from "../parts/buttons.ts";
import { leaveBy } from "../parts/dialog.ts";
import { button } from "../parts/dom.ts";
import { locale, t } from "../words/catalogue.ts";
import { redealsName } from "../words/names.ts";
import { dealName } from "../words/sentences.ts";
import { confirmLoss } from "./confirm.ts";

const PAGE = 30;
const BIN = "M5 7h14M10 7V4.5h4V7M7 7l.8 12.5h8.4L17 7M10.5 10.5v5.5M13.5 10.5v5.5";

type Entry = Pick<Result, "deal" | "kind" | "playedAt">;

interface Games<Item> {
  /** The first `most`, or all if there are fewer. */
  first(most: number): Item[] | Promise<Item[]>;
  outcome(item: Item): string | Promise<string>;
  open(item: Item): void;
  erase(item: Item): Promise<boolean>;
  /** Says what deleting takes with it. */
  warning: string;
  /** Opens the dialog that the list is in, afresh. */
  reopen(): void;
}

export async function gameList<Item extends Entry>(games: Games<Item>): Promise<HTMLElement> {
  const list = div("list");
  let shown = 0;
  const showPage = async (): Promise<HTMLElement[]> => {
    const from = shown;
    shown += PAGE;
    const items = await games.first(from + PAGE + 1);
    const entries = await Promise.all(items.slice(from, from + PAGE).map((item) => entry(item, games)));
    more.before(...entries);
    if (items.length <= from + PAGE) more.remove();
    return entries;
  };
  const more = button(t("games.more"), async () => (await showPage())[0]?.querySelector("button")?.focus());
  list.append(more);
  await showPage();
  return list;
}

async function entry<Item extends Entry>(item: Item, games: Games<Item>): Promise<HTMLElement> {
  const [name, { redeals }] = [dealName(item.deal), item.deal];
  const caption = [
    await games.outcome(item),
    t(`kind.${item.kind}`),
    redeals !== "0" && redealsName(redeals),
    new Date(item.playedAt).toLocaleDateString(locale, { dateStyle: "medium" }).replaceAll(" ", "\u00a0"),
  ];
  const open = leaveBy(captioned(name, caption.filter(Boolean).join(" · ")), () => games.open(item));
  const confirm = (): void =>
    confirmLoss({
      title: t("delete.title", { name }),
      text: games.warning,
      keep: t("delete.keep"),
      back: games.reopen,
      choices: [{ label: t("delete.confirm"), erase: () => games.erase(item), after: games.reopen }],
    });
  return div("entry", open, iconButton(BIN, t("delete.label", { name }), confirm, "quiet"));
}
