/** Each game's rules in words, built from its row of the rule table. */

import { type GameInfo, games } from "#wasm/table";
import { el, fill } from "../dom.ts";
import { openDialog, select } from "./dialog.ts";

const REMARKS: Record<string, string> = {
  maria:
    "Maria is a game of skill. An empty column is worth more than a few cards up, and a low card buried in the waste must be dug out before the end, so look through the waste before you draw.",
  robie:
    "Robie is pure chance. One pass puts about seven cards up, and with no redeal fewer than two deals in ten million billion can be won, so play for the score. Some collections give the name to a two-deck game with ten columns: here that is Robie (two decks).",
  "robie-two-deck":
    "This is Thomas Warfield's game, which other collections call simply Robie. Here, Robie is the one-deck game with no columns.",
};

function rulesOf({ cards, decks, columns, rows, buildsInSuit }: GameInfo): [heading: string, text: string][] {
  const goal: [string, string] = [
    "Goal",
    `Put all ${cards} cards on the ${decks * 4} foundations, each of which builds up in one suit from ace to king. A card on a foundation stays there.`,
  ];
  if (columns === 0) {
    return [
      goal,
      [
        "Stock",
        "Draw one card at a time. If it fits a foundation it goes straight there, and otherwise on the waste.",
      ],
      ["Waste", "Its top card may be played to a foundation."],
      [
        "Redeals",
        "The classic game has none. If you allow some, tap the empty stock to turn the waste over, unshuffled, and go through it again.",
      ],
    ];
  }
  const start = rows > 0 ? `with ${rows} cards each, all face up` : "empty";
  const building = buildsInSuit
    ? "in suit: the 8 of hearts on the 9 of hearts"
    : "in alternating colours: a red 8 on a black 9";
  return [
    goal,
    [
      "Columns",
      `The ${columns} columns start ${start}. They build down ${building}. Any card may fill an empty column.`,
    ],
    [
      "One card at a time",
      "Only the top card of a column or of the waste moves. Dragging a built run is a shortcut for moving it through empty columns: two cards need one, four need two, and eight need three.",
    ],
    [
      "Stock and waste",
      `Draw the other ${cards - columns * rows} cards one at a time, whenever you like. There is no redeal. Tap the buried part of the waste to look through it.`,
    ],
  ];
}

export function openRules(gameId: string): void {
  const all = games();
  const page = el("div", { class: "prose" });
  const show = (id: string): void => {
    const game = all.find((other) => other.id === id);
    const sections = (game ? rulesOf(game) : []).flatMap(([heading, text]) => [
      el("h3", {}, heading),
      el("p", {}, text),
    ]);
    fill(page, ...sections, REMARKS[id] && el("p", { class: "remark" }, REMARKS[id]));
  };
  show(gameId);
  openDialog(
    "Rules",
    select(
      "Game",
      all.map(({ id, name }) => [id, name]),
      gameId,
      show,
    ),
    page,
  );
}
