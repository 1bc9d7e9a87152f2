/** Finds the notice a place while the panel has its strip, since making room for it would move the cards. */

import type { Board } from "../../board/board.ts";
import { type Rect, union } from "../../board/geometry.ts";
import type { Scene } from "../../board/scene.ts";
import { byId } from "../parts/dom.ts";
import { say } from "./notice.ts";

const MARGIN = 3;

/** It lies on bare felt if there is enough, and otherwise over the panel's words: never on a card, a counter or an ending. */
export function placeNotices(board: Board): void {
  const [notice, panel, table] = [byId("notice"), byId("panel"), byId("table")];
  const put = (name: string, { x, y, width, height }: Rect): void => {
    notice.dataset.place = name;
    for (const [side, length] of Object.entries({ x, y, width, height }))
      notice.style.setProperty(`--${side}`, `${length}px`);
  };
  const place = (): void => {
    delete notice.dataset.place;
    const words = panel.querySelector(".words");
    if (!words || !notice.textContent) return;
    const felt = table.getBoundingClientRect();
    // A panel that floats, or stands beside the table, leaves the strip free.
    if (panel.getBoundingClientRect().top < felt.bottom - 1) return;
    const bare = barestBand(board.stage.scene);
    put("felt", bare);
    if (notice.offsetHeight <= bare.height) return;
    const { x, width, bottom } = words.getBoundingClientRect();
    // With nowhere to go, it is left to screen readers.
    const isEnding = /^(won|lost|dead-end)$/.test(panel.dataset.name ?? "");
    put(isEnding ? "nowhere" : "words", {
      x: x - felt.x,
      y: felt.height,
      width,
      height: bottom - felt.bottom,
    });
  };
  const changes = new MutationObserver(place);
  changes.observe(notice, { childList: true });
  changes.observe(panel, { childList: true });
  // The piles' elements are touched whenever the cards are laid out.
  changes.observe(byId("piles"), { subtree: true, attributeFilter: ["data-cards"] });
  panel.addEventListener("click", () => notice.dataset.place === "words" && say(""), { capture: true });
}

/** The tallest stretch with no card or slot in it, as wide as the columns. */
function barestBand({ piles, cards, layout: { card, size } }: Scene): Rect {
  const columns = piles.filter(({ kind }) => kind === "column").map(({ area }) => area);
  const { x, width } = columns.length > 0 ? union(columns) : { x: 0, width: size.width };
  const tops = [...cards, ...piles.map(({ slot }) => slot)]
    .filter((each) => each.x < x + width && each.x + card.width > x)
    .map(({ y }) => y)
    .sort((a, b) => a - b);
  let barest = { x, y: 0, width, height: 0 };
  let y = MARGIN;
  for (const top of [...tops, size.height]) {
    if (top - MARGIN - y > barest.height) barest = { x, y, width, height: top - MARGIN - y };
    y = top + card.height + MARGIN;
  }
  return barest;
}
