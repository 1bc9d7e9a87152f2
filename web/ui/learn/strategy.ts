/** Advice for Maria. What each piece is worth is measured in docs/data.md. */

import { openDialog } from "../parts/dialog.ts";
import { type Child, el } from "../parts/dom.ts";
import { note } from "../parts/fields.ts";
import { t } from "../words/catalogue.ts";
import { cardPicture, type Part } from "./card-pictures.ts";

const PICTURES: Record<"empty" | "hold", Part[]> = {
  empty: [{ cards: "6D" }, { cards: "QH 7C" }, { sign: "→" }, { cards: "" }, { cards: "QH 7C 6D" }],
  hold: [{ cards: "2D 6S" }, { cards: "7H" }, { sign: "→" }, { cards: "2D" }, { cards: "7H 6S" }],
};

export function openStrategy(): void {
  const sections = (["ahead", "empty", "waste", "uncover", "hold"] as const).flatMap((topic): Child[] => [
    el("h3", {}, t(`strategy.${topic}`)),
    (topic === "empty" || topic === "hold") && cardPicture(t(`strategy.${topic}Picture`), PICTURES[topic]),
    el("p", {}, t(`strategy.${topic}Text`)),
  ]);
  openDialog(t("strategy.title"), el("div", { class: "prose" }, ...sections), note(t("strategy.note")));
}
