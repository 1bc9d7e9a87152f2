/** The two counters that a player can turn on: the verdict, which peeks, and the chance, which does not. */

import type { Cancel, Coach } from "../../coach/coach.ts";
import { askChance, askVerdict, type Effort } from "../../coach/verdict.ts";
import type { Finding } from "../../engine/solver.ts";
import type { Records } from "../../storage/records.ts";
import { byId, el } from "../dom.ts";
import { t } from "../words/catalogue.ts";
import { percent } from "./step-words.ts";

/** It runs after every move, so it is sparing with the battery. */
const LIVE: Effort = { seconds: 3, cores: "one" };

export function showMeters(coach: Coach, records: Records): void {
  const verdictCounter = byId("verdict-counter");
  const showVerdict = (state: Finding["verdict"] | "unavailable" | "waiting"): void => {
    byId("verdict").textContent = state === "waiting" ? "…" : t(`verdict.${state}`);
    verdictCounter.dataset.verdict = state;
  };
  keepUp(coach, records, "liveVerdict", verdictCounter, () => {
    showVerdict("waiting");
    return askVerdict(coach, LIVE, {
      answer: ({ verdict }) => showVerdict(verdict),
      unavailable: () => showVerdict("unavailable"),
    });
  });

  const figure = el("dd", { id: "chance" }, "…");
  const chanceCounter = el("div", { id: "chance-counter" }, el("dt", {}, t("meter.name")), figure);
  const showChance = (chance?: number): void => {
    figure.textContent = chance === undefined ? "–" : t("meter.chance", { chance: percent(chance) });
    figure.style.setProperty("--chance", String(chance ?? 0));
    figure.setAttribute("aria-busy", "false");
  };
  verdictCounter.after(chanceCounter);
  keepUp(coach, records, "chanceMeter", chanceCounter, () => {
    figure.setAttribute("aria-busy", "true");
    return askChance(coach, { answer: showChance, unavailable: showChance });
  });
}

/** Only in play: in a review or a lesson, a meter would give the answer away. */
function keepUp(
  coach: Coach,
  records: Records,
  setting: "liveVerdict" | "chanceMeter",
  counter: HTMLElement,
  ask: () => Cancel,
): void {
  const { game } = coach;
  let cancel: Cancel | undefined;
  const update = (): void => {
    cancel?.();
    counter.hidden = !records.settings[setting] || game.mode !== "play" || game.view.status !== "playing";
    if (!counter.hidden) cancel = ask();
  };
  coach.atEachPosition(update);
  records.onChange(({ type }) => type === "settings" && update());
}
