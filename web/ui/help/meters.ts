/** The two counters that a player can turn on: the verdict, which peeks, and the chance, which does not. */

import type { Cancel, Coach } from "../../coach/coach.ts";
import { askChance, askVerdict, type Effort } from "../../coach/verdict.ts";
import type { Finding } from "../../engine/solver.ts";
import type { Records } from "../../storage/records.ts";
import { byId, el } from "../parts/dom.ts";
import { t } from "../words/catalogue.ts";
import { percent } from "./step-words.ts";

/** It runs after every move, so it is sparing with the battery. */
const LIVE: Effort = { seconds: 3, cores: "one" };

export function showMeters(coach: Coach, records: Records): void {
  const verdicts = (["winnable", "unwinnable", "unknown"] as const).map((state) => t(`verdict.${state}`));
  const answer = el("dd", { id: "verdict", "data-widest": verdicts.join("\n") });
  const verdictCounter = el("div", {}, el("dt", {}, t("meter.peeking")), answer);
  const showVerdict = (state: Finding["verdict"] | "unavailable" | "waiting"): void => {
    answer.textContent = state === "waiting" ? "…" : t(`verdict.${state}`);
    verdictCounter.dataset.verdict = state;
  };
  keepUp(coach, records, "liveVerdict", verdictCounter, () => {
    showVerdict("waiting");
    return askVerdict(coach, LIVE, {
      answer: ({ verdict }) => showVerdict(verdict),
      unavailable: () => showVerdict("unavailable"),
    });
  });

  const figure = el("dd", { id: "chance", "data-widest": t("meter.chance", { chance: percent(0.5) }) }, "…");
  const label = el("dt");
  const chanceCounter = el("div", { id: "chance-counter" }, label, figure);
  const showChance = (chance?: number): void => {
    figure.textContent = chance === undefined ? "–" : t("meter.chance", { chance: percent(chance) });
    figure.style.setProperty("--chance", String(chance ?? 0));
    figure.setAttribute("aria-busy", "false");
  };
  keepUp(coach, records, "chanceMeter", chanceCounter, () => {
    figure.setAttribute("aria-busy", "true");
    return askChance(coach, { answer: showChance, unavailable: showChance });
  });

  const meters = el("dl", { id: "meters" }, chanceCounter, verdictCounter);
  const arrange = (): void => {
    const { game } = coach;
    const count = [chanceCounter, verdictCounter].filter(({ hidden }) => !hidden).length;
    // Beside "Peeking", "No peeking" would read as a contradiction.
    label.textContent = t(count === 2 ? "meter.estimate" : "meter.name");
    meters.hidden = count === 0;
    // At an ending they keep their room, so that the last cards land on a table that keeps still.
    meters.classList.toggle("over", game.view.status !== "playing");
  };
  byId("counters").before(meters);
  coach.atEachPosition(arrange);
  records.onChange(({ type }) => type === "settings" && arrange());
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
    counter.hidden = !records.settings[setting] || !game.inPlay;
    if (!counter.hidden && game.view.status === "playing") cancel = ask();
  };
  coach.atEachPosition(update);
  records.onChange(({ type }) => type === "settings" && update());
}
