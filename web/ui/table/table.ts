/** Joins the board to the game: a gesture becomes a command, and each change becomes a picture. */

import { Board } from "../../board/board.ts";
import type { Size } from "../../board/geometry.ts";
import type { BoardHost } from "../../board/host.ts";
import type { Suggestion } from "../../board/marks.ts";
import { takesMoves } from "../../game/activity.ts";
import type { Change, Game, Marked, Outcome } from "../../game/game.ts";
import { byId } from "../parts/dom.ts";
import { onLinkChoices } from "../settings/link-choices.ts";
import { applyTheme, onSystemTheme } from "../settings/theme.ts";
import { onLateTranslation } from "../words/language.ts";
import { announcementFor, noticeFor } from "./commentary.ts";
import type { Run } from "./controls.ts";
import { announce, say } from "./notice.ts";
import { pileLabel } from "./pile-labels.ts";
import type { Respond } from "./remarks.ts";

export function showTable(game: Game, run: Run, respond: Respond): Board {
  const { records } = game;
  applyTheme(records.settings);
  const canvas = byId("cards") as HTMLCanvasElement;
  const board = new Board(canvas, byId("piles"), game.view, hostFor(game, run, respond), records.settings);
  let dealShown = "";
  let marked: Marked | undefined;
  const show = (change: Change): void => {
    const { view } = game;
    const { cause, shifts } = change;
    announce(announcementFor(change));
    say(noticeFor(change, game));
    if (cause === "opened" || cause === "restarted" || view.deal.link !== dealShown) board.open(view);
    else board.show(view, shifts);
    board.numberColumns(!game.inPlay);
    if (cause === "played" && view.status === "won") board.stage.celebrate(roomBesidePanel);
    dealShown = view.deal.link;
    marked = undefined;
    delete document.body.dataset.hint;
    document.body.dataset.status = view.status;
  };
  const point = (): void => {
    if (marked === game.marked) return;
    marked = game.marked;
    board.suggest(marked && suggestionOf(marked));
    if (marked?.moves && marked.move) document.body.dataset.hint = marked.move;
    else delete document.body.dataset.hint;
  };
  const restyle = (): void => {
    applyTheme(records.settings);
    board.refit(records.settings);
  };
  game.askNextCard = () => run("next-card");
  game.onChange(show);
  game.onUpdate(point);
  records.onChange(({ type }) => type === "settings" && restyle());
  onSystemTheme(restyle);
  onLinkChoices(restyle);
  onLateTranslation(() => {
    restyle();
    if (!records.trouble) say(noticeFor({ cause: "opened", shifts: [] }, game));
  });
  show({ cause: "opened", shifts: [] });
  return board;
}

function suggestionOf({ from, count, to, moves }: Marked): Suggestion {
  const tone = moves ? undefined : "mistake";
  return { from: { pile: from, count }, to: from === "s" ? undefined : to, tone };
}

/** On a phone the win's panel lies along the table's bottom or right edge. Elsewhere the cards circle it. */
function roomBesidePanel(): Size {
  const { left, top, right, width, height } = byId("table").getBoundingClientRect();
  const panel = byId("panel").getBoundingClientRect();
  if (panel.right < right - 1) return { width, height };
  return panel.left > left + 1 ? { width: panel.left - left, height } : { width, height: panel.top - top };
}

function hostFor(game: Game, run: Run, respond: Respond): BoardHost {
  const answer = (outcome: Outcome): boolean => {
    if (outcome === "watching") run("touch");
    else if (typeof outcome === "object") respond({ refusal: outcome });
    return outcome === "played";
  };
  return {
    tap: (grab) => answer(game.tap(grab)),
    carry: (grab, to) => answer(game.carry(grab, to)),
    twinAndBases: (id) => game.position.twinAndBases(id),
    remark(remark) {
      if (remark.code === "squeezed") {
        if (game.records.settings.toldOfSpread || !takesMoves(game.activity)) return;
        game.records.changeSettings({ toldOfSpread: true });
      }
      respond(remark);
    },
    label: pileLabel,
  };
}
