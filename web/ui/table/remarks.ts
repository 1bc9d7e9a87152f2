/** What the table says back to a gesture. */

import type { Remark } from "../../board/host.ts";
import type { Refusal } from "../../engine/types.ts";
import { t } from "../words/catalogue.ts";
import { cardName, listOf, pileName } from "../words/names.ts";
import { explain } from "../words/sentences.ts";
import { announce, reply, say } from "./notice.ts";

export type Response = { refusal: Refusal } | { remark: Remark };

export function respond(response: Response): void {
  if ("remark" in response) voice(response.remark);
  else reply(explain(`refusal.${response.refusal.code}`, response.refusal));
}

function voice(remark: Remark): void {
  switch (remark.code) {
    case "pickedUp":
      announce(t("remark.pickedUp", { cards: listOf(remark.faces.map(cardName)) }));
      break;
    case "putBack":
      announce(t("remark.putBack"));
      break;
    case "reading":
      announce(t("remark.reading", { ...remark, card: cardName(remark.face) }));
      break;
    case "gathered":
      say("");
      break;
    case "runsOff":
      reply(t("remark.runsOff"));
      break;
    case "found": {
      const { face, twinPile, bases } = remark;
      say(
        t("remark.found", {
          card: cardName(face),
          kind: twinPile.charAt(0),
          pile: pileName(twinPile),
          bases,
        }),
      );
      break;
    }
    default:
      say(explain(`remark.${remark.code}`, remark));
  }
}
