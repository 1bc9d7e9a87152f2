import { dealOf } from "../../engine/links.ts";
import { claimOf } from "../../game/challenge.ts";
import { challengeLink } from "../../game/challenge-link.ts";
import {
  dailiesOf,
  dailyDeal,
  dailyResults,
  dailyStreak,
  minutesToNextDeal,
  today,
} from "../../game/daily.ts";
import type { Game } from "../../game/game.ts";
import { ownSave } from "../../game/openings.ts";
import { bestWin } from "../../game/statistics.ts";
import type { Records } from "../../storage/records.ts";
import type { Win } from "../../storage/schemas.ts";
import { note } from "../parts/blocks.ts";
import { footer, leaveBy, openDialog } from "../parts/dialog.ts";
import { button, type Child, el, PRIMARY } from "../parts/dom.ts";
import { openResult } from "../records/open-result.ts";
import { t } from "../words/catalogue.ts";
import { clockTime, dayName, gameName } from "../words/names.ts";
import { sentences, withTries } from "../words/sentences.ts";
import { calendar } from "./calendar.ts";
import { addressOf, share, shareOutcome } from "./share.ts";

/**
 * For a win of the deal of `wonDay`: the streak, and when there is another deal to lengthen it.
 * @lazy
 */
export async function streakWords(records: Records, game: string, wonDay: number): Promise<Child> {
  const dailies = await dailiesOf(game);
  if (!dailies) return undefined;
  const now = today();
  const wins = await dailyResults(dailies, records, now);
  const streak = t("daily.streak", { days: dailyStreak(now, (day) => wins.has(day)) });
  return `${streak} ${wins.has(now) || wonDay === now ? nextDealWords() : t("daily.waiting")}`;
}

function nextDealWords(): string {
  const left = minutesToNextDeal();
  return t("daily.next", { hours: Math.floor(left / 60), minutes: left % 60 });
}

export async function openDaily(game: Game): Promise<void> {
  const dailies = await dailiesOf(game.view.game.id);
  if (!dailies) return;
  const name = { game: gameName(dailies.game) };
  const now = today();
  const wins = await dailyResults(dailies, game.records, now);
  const won = (day: number): boolean => wins.has(day);
  const play = (day: number): Promise<void> => {
    const deal = dealOf(dailyDeal(dailies, day));
    return won(day)
      ? openResult(game, { deal, kind: "daily" })
      : game.open(ownSave(game.records, deal, "daily"));
  };
  const streak = t("daily.streak", { days: dailyStreak(now, won) });
  // The result to share is that of the daily deal on the table, or else today's.
  const onTable = game.save.deal.link;
  const sharedDay = [...wins.keys()].findLast((day) => dailyDeal(dailies, day) === onTable) ?? now;
  const sharedResult = wins.get(sharedDay);
  const win = sharedResult && bestWin(sharedResult);
  const outcome = shareOutcome();
  const shareResult = (shared: Win): void => {
    const date = dayName(sharedDay, { dateStyle: "long" });
    const result = t("daily.result", { ...shared, ...name, date, time: clockTime(shared.seconds) });
    const text = sentences(result, t("ending.aids", withTries(shared)), sharedDay === now && streak);
    const url = addressOf(challengeLink({ deal: dailyDeal(dailies, sharedDay), claim: claimOf(shared) }));
    void share({ text, url }, outcome);
  };
  const dialog = openDialog(
    t("daily.title"),
    note(t("daily.note", name), " ", el("b", {}, streak), " ", won(now) && nextDealWords()),
    calendar(dailies.firstDay, now, won, play),
    footer(
      leaveBy(t("daily.play"), () => play(today()), PRIMARY),
      win && button(t("daily.share"), () => shareResult(win)),
    ),
    outcome,
  );
  // One timer set for midnight would be late if the device slept.
  const timer = setInterval(() => {
    if (dialog.isConnected && today() === now) return;
    clearInterval(timer);
    if (dialog.isConnected) void openDaily(game);
  }, 1000);
}
