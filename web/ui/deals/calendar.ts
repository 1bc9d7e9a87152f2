/** A month of daily deals. */

import { dateOf } from "../../game/daily.ts";
import { div } from "../parts/blocks.ts";
import { glyphButton } from "../parts/buttons.ts";
import { leaveBy } from "../parts/dialog.ts";
import { el, fill, setAvailable } from "../parts/dom.ts";
import { t } from "../words/catalogue.ts";
import { dayName } from "../words/names.ts";

const A_SUNDAY = 3;
const MONDAY = 1;

type Region = Intl.Locale & { getWeekInfo?(): { firstDay: number }; weekInfo?: { firstDay: number } };

/** From 1 for Monday to 7 for Sunday. It is a method in newer browsers, a field in older ones, and absent in Firefox. */
export function firstWeekday(): number {
  try {
    const region: Region = new Intl.Locale(navigator.language);
    return (region.getWeekInfo?.() ?? region.weekInfo)?.firstDay ?? MONDAY;
  } catch {
    // Some systems give a tag that `Intl` refuses, such as "C" or "en-US@posix".
    return MONDAY;
  }
}

export function calendar(
  firstDay: number,
  now: number,
  won: (day: number) => boolean,
  play: (day: number) => void,
): HTMLElement {
  const monthStart = (day: number): number => day - dateOf(day).getUTCDate() + 1;
  const [title, grid] = [el("h3", { "aria-live": "polite" }), div("days")];
  const weekStart = firstWeekday();
  let first = monthStart(now);
  const dayButton = (day: number): HTMLElement => {
    const date = dayName(day, { dateStyle: "long" });
    const element = leaveBy(String(day - first + 1), () => play(day), {
      "aria-label": won(day) ? t("daily.wonDay", { date }) : date,
      class: won(day) ? "won" : "quiet",
    });
    element.disabled = day > now || (day < firstDay && day !== now);
    if (day === now) element.setAttribute("aria-current", "date");
    if (day === first)
      element.style.gridColumnStart = String(((dateOf(day).getUTCDay() - weekStart + 7) % 7) + 1);
    return element;
  };
  const show = (day: number): void => {
    first = monthStart(Math.min(now, Math.max(firstDay, day)));
    const length = monthStart(first + 31) - first;
    title.textContent = dayName(first, { month: "long", year: "numeric" });
    const weekdays = Array.from({ length: 7 }, (_, index) =>
      el("span", { "aria-hidden": "true" }, dayName(A_SUNDAY + weekStart + index, { weekday: "narrow" })),
    );
    fill(grid, ...weekdays, ...Array.from({ length }, (_, index) => dayButton(first + index)));
    setAvailable(earlier, first > firstDay);
    setAvailable(later, first + length <= now);
  };
  const earlier = glyphButton("‹", t("daily.earlier"), () => show(first - 1), "quiet");
  const later = glyphButton("›", t("daily.later"), () => show(first + 31), "quiet");
  show(now);
  return div("calendar", div("month", earlier, title, later), grid);
}
