/** Joins the board to the game: a gesture becomes a command, and each change becomes a picture. */

import { Board } from "../board/board.ts";
import type { BoardHost } from "../board/host.ts";
import type { Grab, PileId } from "../engine/types.ts";
import type { Change, Game, Outcome } from "../game/game.ts";
import type { Records } from "../storage/records.ts";
import { pileLabel, voice } from "./board-words.ts";
import type { Run } from "./commands.ts";
import { announcementFor, noticeFor } from "./commentary.ts";
import { byId } from "./dom.ts";
import { announce, say } from "./notice.ts";
import { applyTheme, onSystemTheme } from "./theme.ts";
import { explain } from "./words/names.ts";

export function showTable(game: Game, records: Records, run: Run): Board {
  applyTheme(records.settings);
  const canvas = byId("cards") as HTMLCanvasElement;
  const board = new Board(canvas, byId("piles"), game.view, hostFor(game, run), records.settings);
  let dealShown = "";
  const show = (change: Change): void => {
    const { view } = game;
    const { cause, shifts } = change;
    announce(announcementFor(change));
    say(noticeFor(change, game));
    if (cause === "opened" || cause === "restarted" || view.deal.link !== dealShown) board.open(view);
    else board.show(view, shifts);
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
  show({ cause: "opened", shifts: [] });
  return board;
}

function hostFor(game: Game, run: Run): BoardHost {
  const answer = (outcome: Outcome): boolean => {
    if (outcome === "watching") run("offer-take-over");
    else if (outcome !== "played") say(explain(`refusal.${outcome.code}`, outcome));
    return outcome === "played";
  };
  return {
    tap: (grab) => answer(game.tap(grab as Grab)),
    carry: (grab, to) => answer(game.carry(grab as Grab, to as PileId)),
    remark: voice,
    label: pileLabel,
  };
}
