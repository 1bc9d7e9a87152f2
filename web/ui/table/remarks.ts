/** What the table says back to a gesture. */

import type { Remark } from "../../board/host.ts";
import type { Refusal } from "../../engine/types.ts";
import { t } from "../words/catalogue.ts";
import { cardName, listOf } from "../words/names.ts";
import { explain } from "../words/sentences.ts";
import { announce, reply, say } from "./notice.ts";

export type Respond = typeof respond;

export function respond(remark: Remark | { refusal: Refusal }): void {
  if ("refusal" in remark) reply(explain(`refusal.${remark.refusal.code}`, remark.refusal));
  else if (remark.code === "runsOff") reply(t("remark.runsOff"));
  else if (remark.code === "pickedUp")
    announce(t("remark.pickedUp", { cards: listOf(remark.faces.map(cardName)) }));
  else if (remark.code === "putBack") announce(t("remark.putBack"));
  else if (remark.code === "reading")
    announce(t("remark.reading", { ...remark, card: cardName(remark.card) }));
  else if (remark.code === "found") say(explain("remark.found", { ...remark, kind: remark.pile.charAt(0) }));
  else say(remark.code === "gathered" ? "" : explain(`remark.${remark.code}`, remark));
}
