/** Joins the board to the game: a gesture becomes a command, and each change becomes a picture. */

import { Board } from "../../board/board.ts";
import type { BoardHost } from "../../board/host.ts";
import type { Change, Game, Outcome } from "../../game/game.ts";
import type { Records } from "../../storage/records.ts";
import type { Run } from "../commands.ts";
import { byId } from "../parts/dom.ts";
import { onLinkChoices } from "../settings/link-choices.ts";
import { applyTheme, onSystemTheme } from "../settings/theme.ts";
import { explain } from "../words/names.ts";
import { pileLabel, voice } from "./board-words.ts";
import { announcementFor, noticeFor } from "./commentary.ts";
import { announce, reply, say } from "./notice.ts";

export function showTable(game: Game, records: Records, run: Run): Board {
  applyTheme(records.settings);
  const canvas = byId("cards") as HTMLCanvasElement;
  const board = new Board(canvas, byId("piles"), game.view, hostFor(game, records, run), records.settings);
  let dealShown = "";
  const show = (change: Change): void => {
    const { view } = game;
    const { cause, shifts } = change;
    announce(announcementFor(change));
    say(noticeFor(change, game));
    if (cause === "opened" || cause === "restarted" || view.deal.link !== dealShown) board.open(view);
    else board.show(view, shifts);
    board.numberColumns(game.mode !== "play");
    if (cause === "played" && view.status === "won") board.celebrate();
    dealShown = view.deal.link;
    document.body.dataset.status = view.status;
  };
  const restyle = (): void => {
    applyTheme(records.settings);
    board.configure(records.settings);
  };
  game.onChange(show);
  records.onChange(({ type }) => type === "settings" && restyle());
  onSystemTheme(restyle);
  onLinkChoices(restyle);
  show({ cause: "opened", shifts: [] });
  return board;
}

function hostFor(game: Game, records: Records, run: Run): BoardHost {
  const answer = (outcome: Outcome): boolean => {
    if (outcome === "watching") run("offer-take-over");
    else if (outcome !== "played") reply(explain(`refusal.${outcome.code}`, outcome));
    return outcome === "played";
  };
  return {
    tap: (grab) => answer(game.tap(grab)),
    carry: (grab, to) => answer(game.carry(grab, to)),
    kin: (id) => game.position.kin(id),
    remark(remark) {
      if (remark.code === "squeezed") {
        if (records.settings.toldOfSpread || game.mode === "replay") return;
        records.changeSettings({ toldOfSpread: true });
      }
      voice(remark);
    },
    label: pileLabel,
  };
}
