/** The counter that a player can turn on: a fair estimate or, with a peek, the verdict. */

import type { Cancel, Coach, Effort } from "../../coach/coach.ts";
import { askVerdict } from "../../coach/verdict.ts";
import { byId, el } from "../parts/dom.ts";
import { t } from "../words/catalogue.ts";
import { percent } from "../words/sentences.ts";

/** It runs after every move, so it is sparing with the battery. */
const LIVE: Effort = { seconds: 3 };

export function showMeter(coach: Coach): void {
  const { game } = coach;
  const widest = [t("meter.chance", { chance: 50 }), t("verdict.winnable"), t("verdict.unwinnable")];
  const [label, figure] = [el("dt"), el("dd", { "data-widest": widest.join("\n") })];
  const meter = el("dl", { id: "meter" }, label, figure);
  let cancel: Cancel | undefined;
  const show = (reading: string, text: string, chance = 0): void => {
    figure.dataset.reading = reading;
    figure.textContent = text;
    figure.style.setProperty("--chance", String(chance));
  };
  const unavailable = (): void => show("none", "–");
  const estimate = (): Cancel =>
    coach.ask("hint", game.position.link, {
      answer: ({ chance }) => show("chance", t("meter.chance", { chance: percent(chance) }), chance),
      unavailable,
    });
  const peek = (): Cancel =>
    askVerdict(coach, LIVE, {
      answer({ verdict }) {
        if (verdict === "unknown") cancel = estimate();
        else show(verdict, t(`verdict.${verdict}`));
      },
      unavailable,
    });
  const update = (): void => {
    const { chanceMeter, liveVerdict } = game.records.settings;
    const over = game.view.status !== "playing";
    cancel?.();
    label.textContent = t(liveVerdict ? "meter.peeking" : "meter.estimate");
    // In a review or a lesson, it would give the answer away.
    meter.hidden = !(chanceMeter || liveVerdict) || !game.inPlay;
    // At an ending it keeps its room, so that the last cards land on a table that keeps still.
    meter.classList.toggle("over", over);
    if (meter.hidden || over) return;
    // An estimate changes little with a move, so it only fades until the next is known.
    show("waiting", liveVerdict ? "…" : figure.textContent || "…");
    cancel = liveVerdict ? peek() : estimate();
  };
  byId("counters").before(meter);
  coach.atEachPosition(update);
  game.records.onChange(({ type }) => type === "settings" && update());
}
