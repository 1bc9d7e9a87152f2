/** The part of the statistics that shows whether a player is getting better. */

import { accuracies, winRates } from "../../game/progress.ts";
import type { Result } from "../../storage/formats.ts";
import { type Child, el } from "../parts/dom.ts";
import { note } from "../parts/fields.ts";
import { t } from "../words/catalogue.ts";

const CHARTED = 30;
const COMPARED = 10;

export function progress(results: Result[]): Child[] {
  return [...rates(results), el("h3", {}, t("progress.accuracy")), ...accuracyChart(results)];
}

function rates(results: Result[]): Child[] {
  const rows = winRates(results).flatMap(({ kind, won, decided }) => {
    const name = kind === "daily" ? t("kind.daily") : t(`level.${kind}`);
    const bar = el("span", { class: "rate" });
    bar.style.setProperty("--share", `${(won / decided) * 100}%`);
    return [
      el("dt", {}, name),
      el("dd", {}, bar, t("progress.rate", { share: won / decided, won, decided })),
    ];
  });
  return rows.length > 0 ? [el("h3", {}, t("progress.rates")), el("dl", { class: "rates" }, ...rows)] : [];
}

function accuracyChart(results: Result[]): Child[] {
  const all = accuracies(results);
  if (all.length === 0) return [note(t("progress.noAccuracy"))];
  const charted = all.slice(-CHARTED);
  const bars = charted.map((accuracy) => {
    const bar = el("span", { title: String(accuracy) });
    bar.style.height = `${accuracy}%`;
    return bar;
  });
  const label = t("progress.chart", { figures: charted.join(", ") });
  return [
    el("div", { class: "chart", role: "img", "aria-label": label }, ...bars),
    note(t("progress.accuracyNote"), " ", trend(all)),
  ];
}

function trend(figures: number[]): string {
  const mean = (some: number[]): number => Math.round(some.reduce((sum, each) => sum + each) / some.length);
  const count = Math.min(COMPARED, Math.floor(figures.length / 2));
  if (count < 3) return t("progress.average", { mean: mean(figures) });
  const [earlier, recent] = [figures.slice(-2 * count, -count), figures.slice(-count)];
  return t("progress.trend", { count, recent: mean(recent), earlier: mean(earlier) });
}
