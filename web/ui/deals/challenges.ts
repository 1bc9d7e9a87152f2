/** Challenges that arrive in links, and those that a win sends. One lasts as long as the page, and its address. */

import {
  type Challenge,
  type Claim,
  challengeLink,
  claimOf,
  compare,
  readChallenge,
} from "../../game/challenge.ts";
import type { Game } from "../../game/game.ts";
import { addressOf, showInAddress } from "../address.ts";
import { button, PRIMARY } from "../parts/dom.ts";
import { namers, showTitle } from "../table/bar.ts";
import type { Panel } from "../table/panel.ts";
import { t } from "../words/catalogue.ts";
import { clockTime, gameName } from "../words/names.ts";
import { openMessage } from "./share.ts";

export class Challenges {
  /** Is called when a challenge arrives for a deal that stands won, whose ending has the comparison. */
  onAnswered: (() => void) | undefined;
  private received: Challenge | undefined;

  constructor(
    private readonly game: Game,
    private readonly panel: Panel,
  ) {
    namers.push(() => {
      const open = this.toAnswer;
      return open && !open.answers && game.view.status !== "won"
        ? t("challenge.caption", open.claim)
        : undefined;
    });
    game.onChange(({ cause }) => (cause === "opened" || cause === "switched") && this.keepInAddress());
  }

  /** The player's own win, if it is on the table and is of a game in which there is something to beat. */
  get win(): Claim | undefined {
    const { view, currentTry, save } = this.game;
    const counts = view.status === "won" && save.kind !== "position" && !view.game.pureChance;
    return counts && currentTry ? claimOf({ ...currentTry, moves: view.moves }) : undefined;
  }

  /** The friend's result for the player's own attempt on the table. */
  get toAnswer(): Challenge | undefined {
    const { mode, save } = this.game;
    const applies = mode === "play" && save.kind !== "position" && save.deal.link === this.received?.deal;
    return applies ? this.received : undefined;
  }

  /** Takes the field of a link whose deal has just been opened. */
  receive(field: string): void {
    const { game, panel } = this;
    this.received = readChallenge(game.save.deal.link, field);
    this.keepInAddress();
    showTitle(game);
    const close = (label: string): HTMLElement[] => [button(label, () => panel.close(), PRIMARY)];
    if (!this.received) {
      const words = { title: t("challenge.damagedTitle"), text: t("challenge.damaged") };
      panel.show({ name: "bad-link", ...words, actions: close(t("action.dismiss")) });
      return;
    }
    const { claim, answers } = this.received;
    if (this.win) this.onAnswered?.();
    if (this.win && !answers) return;
    const words = answers
      ? { title: t("challenge.replyTitle"), text: replyWords(answers, claim) }
      : { title: t("challenge.title"), text: t("challenge.text", { result: resultWords(claim) }) };
    const playable = !answers && game.view.status === "playing";
    panel.show({
      name: "challenge",
      ...words,
      actions: close(t(playable ? "challenge.accept" : "action.close")),
    });
  }

  comparison(): string | undefined {
    const [mine, theirs] = [this.win, this.toAnswer?.claim];
    return (
      mine && theirs && `${t("challenge.theirs", { result: resultWords(theirs) })} ${verdict(mine, theirs)}`
    );
  }

  /** Offers the win on the table as a challenge or, if it answers one, as the reply. */
  async send(): Promise<void> {
    const { win: claim, game } = this;
    const answers = this.toAnswer?.claim;
    if (!claim) return;
    const { deal: dealt } = game.save;
    const { link: deal, game: id } = dealt;
    const date = (await import("./par-and-daily.ts").catch(() => undefined))?.dailyDateOf(dealt);
    const values = { game: gameName(id), result: resultWords(claim) };
    const text = answers
      ? t("challenge.replyMessage", values)
      : date
        ? t("challenge.dailyMessage", { ...values, date })
        : t("challenge.message", values);
    const url = addressOf(challengeLink({ deal, claim, ...(answers && { answers }) }));
    openMessage(t(answers ? "challenge.reply" : "challenge.offer"), { text, url }, t("challenge.note"));
  }

  private keepInAddress(): void {
    if (this.toAnswer) showInAddress(this.game.save, challengeLink(this.toAnswer));
  }
}

function resultWords(claim: Claim): string {
  return t("challenge.result", { ...claim, time: clockTime(claim.seconds) });
}

function verdict(mine: Claim, theirs: Claim): string {
  const { ahead, by } = compare(mine, theirs);
  return t(ahead ? "challenge.ahead" : "challenge.behind", {
    by,
    moves: Math.abs(mine.moves - theirs.moves),
  });
}

function replyWords(mine: Claim, theirs: Claim): string {
  return [
    t("challenge.theirs", { result: resultWords(theirs) }),
    t("challenge.yours", { result: resultWords(mine) }),
    verdict(mine, theirs),
  ].join(" ");
}
