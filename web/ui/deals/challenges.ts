/** Challenges that arrive in links, and those that a win sends. */

import { linkField } from "../../engine/reader.ts";
import { claimOf, compare, readChallenge, sidesOf } from "../../game/challenge.ts";
import { CHALLENGE_FIELD, challengeLink } from "../../game/challenge-link.ts";
import { isOwnDeal } from "../../game/counting.ts";
import type { Game } from "../../game/game.ts";
import type { Claim } from "../../storage/schemas.ts";
import { button, PRIMARY } from "../parts/dom.ts";
import { panel } from "../table/panel.ts";
import { t } from "../words/catalogue.ts";
import { clockTime, dayName, gameName } from "../words/names.ts";
import { sentences, withTries } from "../words/sentences.ts";
import { addressOf, openMessage } from "./share.ts";

/** The player's own win, if it is on the table and is of a game in which there is something to beat. */
export function winOnTable({ inPlay, view, currentTry, save }: Game): Claim | undefined {
  const counts = inPlay && view.status === "won" && isOwnDeal(save) && !view.game.pureChance;
  return counts ? claimOf({ ...currentTry, moves: view.moves }) : undefined;
}

/** For a text whose deal has just been opened. */
export async function receiveChallenge(game: Game, text: string): Promise<void> {
  const field = linkField(text, CHALLENGE_FIELD);
  if (field === undefined) return;
  const { id, deal } = game.save;
  const tell = (title: string, text: string, label = t("action.close"), name = "challenge"): void =>
    panel.show({ name, title, text, actions: [button(label, panel.close, PRIMARY)] });
  const challenge = readChallenge(deal.link, field);
  if (!challenge)
    return tell(t("challenge.damagedTitle"), t("challenge.damaged"), t("action.dismiss"), "bad-link");

  const results = await game.records.results(deal.game);
  if (game.save.id !== id) return;
  const wins = results.flatMap((result) => (result.deal.link === deal.link ? result.wins : []));
  const win = winOnTable(game);
  const { mine, theirs } = sidesOf(challenge, [...wins.map(claimOf), ...(win ? [win] : [])]);
  const [best, other] = theirs;
  if (!best) return tell(t("challenge.ownTitle"), t("challenge.own", resultOf(challenge.claim)));
  if (game.save.kind !== "position") game.note({ challenge: best });
  if (mine) tell(t("challenge.replyTitle"), comparison(mine, best, t("challenge.yours", resultOf(mine))));
  else if (!win) {
    const text = other
      ? t("challenge.betweenOthers", { ...resultOf(best), other: resultOf(other).result })
      : t("challenge.text", resultOf(best));
    tell(t("challenge.title"), text, t(game.view.status === "playing" ? "challenge.accept" : "action.close"));
  }
}

/** Offers the win on the table as a challenge or, if it answers one, as the reply. */
export function sendChallenge(game: Game): void {
  const claim = winOnTable(game);
  if (!claim) return;
  const { deal, challenge: answers } = game.save;
  const day = game.listing?.day;
  const values = { game: gameName(deal.game), ...resultOf(claim) };
  const text = answers
    ? t("challenge.replyMessage", values)
    : day === undefined
      ? t("challenge.message", values)
      : t("challenge.dailyMessage", { ...values, date: dayName(day, { dateStyle: "long" }) });
  const url = addressOf(challengeLink({ deal: deal.link, claim, ...(answers && { answers }) }));
  openMessage(t(answers ? "challenge.reply" : "challenge.offer"), { text, url }, t("challenge.note"));
}

export function comparison(mine: Claim, theirs: Claim, between?: string): string {
  const { ahead, by } = compare(mine, theirs);
  const moves = Math.abs(mine.moves - theirs.moves);
  const standing = t(ahead ? "challenge.ahead" : "challenge.behind", { by, moves });
  return sentences(t("challenge.theirs", resultOf(theirs)), between, standing);
}

function resultOf(claim: Claim): { result: string } {
  return { result: t("challenge.result", { ...withTries(claim), time: clockTime(claim.seconds) }) };
}
