import { gameInfo, games, redealChoices } from "../../engine/rules.ts";
import type { GameInfo } from "../../engine/types.ts";
import { isListed } from "../../game/deal-lists.ts";
import type { Game } from "../../game/game.ts";
import { LEVELS, type Settings } from "../../storage/formats.ts";
import type { Records } from "../../storage/records.ts";
import type { Run } from "../commands.ts";
import { openRules } from "../learn/rules.ts";
import { detour, footer, leaveBy, openDialog } from "../parts/dialog.ts";
import { button, el, fill } from "../parts/dom.ts";
import { captioned, note, type Option, radios, select } from "../parts/fields.ts";
import { t } from "../words/catalogue.ts";
import { capitalised, gameName, redealsName } from "../words/names.ts";

type Choice = Pick<Settings, "winnableGames" | "level" | "redeals">;

export function openNewDeal(
  table: Game,
  records: Records,
  deal: (game: string, redeals: string) => void,
  run: Run,
): void {
  let game = table.view.game;
  const { winnableGames, level, redeals } = records.settings;
  const choice: Choice = { winnableGames, level, redeals };
  const [kindChoice, details] = [el("div"), el("div")];
  const showDetails = (): void =>
    fill(details, ...detailsOf(game, choice), table.wouldGiveUp(game.id) && note(t("newDeal.givesUp")));
  const chooseGame = (id: string): void => {
    game = gameInfo(id);
    fill(kindChoice, kinds(game, choice, showDetails));
    showDetails();
  };
  const confirm = (): void => {
    records.changeSettings(choice);
    deal(game.id, choice.redeals);
  };
  chooseGame(game.id);
  const options = games().map(
    (info): Option<string> => [info.id, captioned(gameName(info.id), summary(info))],
  );
  const actions = footer(
    leaveBy(t("newDeal.deal"), confirm, { class: "primary", autofocus: "" }),
    button(t("menu.daily"), () => run("daily")),
    detour(t("menu.rules"), () => openRules(game.id)),
  );
  openDialog(
    t("newDeal.title"),
    el("div", { class: "games" }, radios(t("newDeal.game"), options, game.id, chooseGame)),
    el("div", { class: "terms" }, kindChoice, details),
    actions,
  );
}

function summary({ pureChance, columns, buildsInSuit }: GameInfo): string {
  return pureChance ? t("newDeal.pureChance") : t("newDeal.columns", { columns, inSuit: buildsInSuit });
}

function kinds({ id, pureChance }: GameInfo, choice: Choice, onChoose: () => void): HTMLElement {
  const options: Option<string>[] = [
    ["winnable", t(pureChance ? "kind.built" : "kind.winnable")],
    ["any", t("kind.any")],
  ];
  return radios(
    t("newDeal.kind"),
    options,
    choice.winnableGames.includes(id) ? "winnable" : "any",
    (kind) => {
      const others = choice.winnableGames.filter((other) => other !== id);
      choice.winnableGames = kind === "winnable" ? [...others, id] : others;
      onChoose();
    },
  );
}

function detailsOf({ id, pureChance, offersRedeals }: GameInfo, choice: Choice): (HTMLElement | false)[] {
  const winnable = choice.winnableGames.includes(id);
  const withOdds = pureChance && !winnable;
  const redealOptions = redealChoices().map(
    (redeals): Option<string> => [
      redeals,
      withOdds ? t("newDeal.odds", { redeals }) : capitalised(redealsName(redeals)),
    ],
  );
  const levels = LEVELS.map((level): Option<Choice["level"]> => [level, t(`level.${level}`)]);
  return [
    isListed(id) &&
      winnable &&
      radios(t("newDeal.level"), levels, choice.level, (level) => Object.assign(choice, { level })),
    offersRedeals &&
      select(
        t(withOdds ? "newDeal.redealsAndOdds" : "newDeal.redeals"),
        redealOptions,
        choice.redeals,
        (redeals) => Object.assign(choice, { redeals }),
      ),
    pureChance && winnable && note(t("newDeal.arranged")),
  ];
}
