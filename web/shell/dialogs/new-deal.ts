import { type GameInfo, games } from "#wasm/table";
import type { App } from "../../app.ts";
import { LEVELS, type Level } from "../../storage/formats.ts";
import { capitalised, redealsName } from "../../words.ts";
import { button, el, fill } from "../dom.ts";
import { openDaily } from "./daily.ts";
import { captioned, leaveBy, note, type Option, openDialog, radios, row, select } from "./dialog.ts";
import { openRules } from "./rules.ts";

/** The share of shuffled Robie deals that can be won with each number of redeals: see docs/rules.md. */
const ROBIE_ODDS: [redeals: string, odds: string][] = [
  ["0", "in practice never"],
  ["1", "none in 20 million"],
  ["2", "1 in 4 million"],
  ["3", "0.041%"],
  ["4", "4.9%"],
  ["5", "48%"],
  ["6", "93%"],
  ["7", "99.85%"],
  ["8", "99.9997%"],
  ["9", "all but certain"],
  ["10", "all but certain"],
  ["11", "all but certain"],
  ["12", "always"],
  ["unlimited", "always"],
];

function summary({ columns, buildsInSuit }: GameInfo): string {
  return columns === 0 ? "Pure chance" : `${columns} columns, ${buildsInSuit ? "in suit" : "red and black"}`;
}

export function openNewDeal(app: App): void {
  let game = app.session.view.game.id;
  let { winnableGames, level, redeals } = app.settings;
  const dealChoice = el("div");
  const details = el("div");
  const showDetails = (): void => {
    const winnable = winnableGames.includes(game);
    const levels = LEVELS.map((name): Option<Level> => [name, capitalised(name)]);
    const odds = ROBIE_ODDS.map(
      ([count, chance]): Option<string> => [
        count,
        capitalised(redealsName(count)) + (winnable ? "" : `: ${chance}`),
      ],
    );
    const chooseLevel = (chosen: Level): void => {
      level = chosen;
    };
    const chooseRedeals = (chosen: string): void => {
      redeals = chosen;
    };
    fill(
      details,
      game === "maria" && winnable && radios("Difficulty", levels, level, chooseLevel),
      game === "robie" &&
        select(winnable ? "Redeals" : "Redeals, and the chance of a win", odds, redeals, chooseRedeals),
      game === "robie" &&
        winnable &&
        note("The cards are arranged, not shuffled, so that these redeals are enough."),
      app.wouldGiveUp(game) &&
        note("The deal on the table is kept, but counts as lost unless you come back and win it."),
    );
  };
  const showDealChoice = (): void => {
    const kinds: Option<string>[] = [
      ["winnable", game === "robie" ? "Built to be winnable" : "Winnable"],
      ["any", "Any shuffle"],
    ];
    const choose = (kind: string): void => {
      winnableGames = [
        ...winnableGames.filter((other) => other !== game),
        ...(kind === "winnable" ? [game] : []),
      ];
      showDetails();
    };
    fill(
      dealChoice,
      radios("Kind of deal", kinds, winnableGames.includes(game) ? "winnable" : "any", choose),
    );
    showDetails();
  };
  const chooseGame = (chosen: string): void => {
    game = chosen;
    showDealChoice();
  };
  const deal = (): void => {
    app.configure({ winnableGames, level, redeals });
    app.dealNew(game, redeals);
  };
  showDealChoice();
  const gameOptions = games().map((info): Option<string> => [info.id, captioned(info.name, summary(info))]);
  const footer = row(
    leaveBy("Deal", deal, { class: "primary", autofocus: "" }),
    button("Daily deal", () => openDaily(app)),
    button("Rules", () => openRules(game)),
  );
  footer.classList.add("footer");
  openDialog(
    "New deal",
    el("div", { class: "games" }, radios("Game", gameOptions, game, chooseGame)),
    dealChoice,
    details,
    footer,
  );
}
