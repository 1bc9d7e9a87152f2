import type { App } from "../../app.ts";
import { addressOf } from "../../game/address.ts";
import { dailyDeal, dailyStreak, dateOf, FIRST_DAY, today } from "../../game/daily.ts";
import { saveForDeal } from "../../game/openings.ts";
import type { Win } from "../../storage/formats.ts";
import { readResult } from "../../storage/results.ts";
import { clockTime, counted } from "../../words.ts";
import { button, el, fill, PRIMARY, setAvailable } from "../dom.ts";
import { leaveBy, note, openDialog, row } from "./dialog.ts";
import { share, shareOutcome } from "./share.ts";

function written(day: number, options: Intl.DateTimeFormatOptions): string {
  return dateOf(day).toLocaleDateString("en-GB", { ...options, timeZone: "UTC" });
}

export function openDaily(app: App): void {
  const now = today();
  const winOn = (day: number): Win | undefined =>
    readResult(app.store, { deal: dailyDeal(day), kind: "daily" })?.win;
  const play = (day: number): void => app.open(saveForDeal(app.store, dailyDeal(day), "daily"));
  const streak = dailyStreak(now, (day) => winOn(day) !== undefined);
  // The result to share is that of the daily deal on the table, or else today's.
  const recent = Array.from({ length: Math.max(0, now - FIRST_DAY) }, (_, age) => now - age - 1);
  const sharedDay = recent.find((day) => dailyDeal(day) === app.session.save.deal && winOn(day)) ?? now;
  const win = winOn(sharedDay);
  const outcome = shareOutcome();
  const shareResult = ({ moves, seconds, helped }: Win): void => {
    const how = `won in ${counted(moves, "move")} and ${clockTime(seconds)}${helped ? ", with help" : ""}`;
    const text = `Maria, daily deal of ${written(sharedDay, { dateStyle: "long" })}: ${how}. Streak: ${counted(streak, "day")}.`;
    void share({ text, url: addressOf(dailyDeal(sharedDay)) }, outcome);
  };
  openDialog(
    "Daily deal",
    note(
      "One winnable Maria deal a day, the same for everyone. ",
      el("b", {}, `Streak: ${counted(streak, "day")}.`),
    ),
    calendar(now, (day) => winOn(day) !== undefined, play),
    row(
      leaveBy("Play today's deal", () => play(now), PRIMARY),
      win && button("Share result", () => shareResult(win)),
    ),
    outcome,
  );
}

function calendar(now: number, won: (day: number) => boolean, play: (day: number) => void): HTMLElement {
  const monthStart = (day: number): number => day - dateOf(day).getUTCDate() + 1;
  const [title, grid] = [el("h3", { "aria-live": "polite" }), el("div", { class: "days" })];
  let first = monthStart(now);
  const dayButton = (day: number): HTMLElement => {
    const label = written(day, { dateStyle: "long" }) + (won(day) ? ", won" : "");
    const element = leaveBy(String(day - first + 1), () => play(day), {
      "aria-label": label,
      class: won(day) ? "won" : "quiet",
    });
    element.disabled = day > now || (day < FIRST_DAY && day !== now);
    if (day === now) element.setAttribute("aria-current", "date");
    if (day === first) element.style.gridColumnStart = String(dateOf(day).getUTCDay() || 7);
    return element;
  };
  const show = (day: number): void => {
    first = monthStart(Math.min(now, Math.max(FIRST_DAY, day)));
    const length = monthStart(first + 31) - first;
    title.textContent = written(first, { month: "long", year: "numeric" });
    const weekdays = [..."MTWTFSS"].map((letter) => el("span", { "aria-hidden": "true" }, letter));
    fill(grid, ...weekdays, ...Array.from({ length }, (_, index) => dayButton(first + index)));
    setAvailable(earlier, first > FIRST_DAY);
    setAvailable(later, first + length <= now);
  };
  const earlier = button("‹", () => show(first - 1), {
    "aria-label": "Previous month",
    class: "glyph quiet",
  });
  const later = button("›", () => show(first + 31), { "aria-label": "Next month", class: "glyph quiet" });
  show(now);
  return el("div", { class: "calendar" }, el("div", { class: "month" }, earlier, title, later), grid);
}
