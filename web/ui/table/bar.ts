/** The title, the counters, and the state of the toolbar. */

import { takesMoves } from "../../game/activity.ts";
import type { Game } from "../../game/game.ts";
import { byId, el, fill, setAvailable } from "../parts/dom.ts";
import { t } from "../words/catalogue.ts";
import { onLateTranslation } from "../words/language.ts";
import { clockTime, dayName, gameName } from "../words/names.ts";

export function showBar(game: Game): void {
  const show = (): void => {
    document.body.dataset.activity = game.activity.name;
    showTitle(game);
    showCounters(game);
    showControls(game);
    showTime(game);
  };
  game.onUpdate(show);
  onLateTranslation(show);
  show();
  setInterval(() => showTime(game), 250);
}

function showTitle(game: Game): void {
  const { view, exercise, inPlay, save, listing } = game;
  const seed = exercise ? undefined : view.deal.seed;
  const name = gameName(view.game.id);
  const own = inPlay && save.kind !== "position" ? listing : undefined;
  const [how, number] = caption(game, own?.day);
  const parts = [how, own?.par && t("title.par", { par: own.par }), number].filter(Boolean);
  byId("game-name").textContent = name;
  fill(byId("deal-name"), ...parts.map((part, index) => el("span", {}, `${index > 0 ? " · " : ""}${part}`)));
  document.title = seed ? t("title.pageWithDeal", { game: name, seed }) : t("title.page", { game: name });
}

/** What the cards on the table are and, unless that says it all, their number. */
function caption(
  { activity: { name }, exercise, inPlay, save }: Game,
  day?: number,
): (string | false | undefined)[] {
  const { deal, kind, challenge, status } = save;
  if (exercise?.name === "mistake") return [t("title.practice")];
  if (exercise) return [t(`title.${exercise.name}`, exercise)];
  if (name === "review") return [t("title.review")];
  if (inPlay && challenge && status !== "won") return [t("title.challenge", challenge)];
  if (day !== undefined)
    return [t("title.daily", { date: dayName(day, { day: "numeric", month: "short" }) })];
  const number = deal.seed && t("title.seed", { seed: deal.seed });
  if (name === "replay" || name === "practice") return [t(`title.${name}`), number];
  if (kind === "link") return [!number && t("title.arranged"), number];
  return [t(`kind.${kind === "winnable" && !number ? "built" : kind}`), number];
}

function showCounters({ view, movesBefore }: Game): void {
  byId("redeals-counter").hidden = !view.game.offersRedeals;
  byId("stock-count").textContent = String(view.stock);
  byId("redeals").textContent = view.redealsLeft === "unlimited" ? "∞" : view.redealsLeft;
  byId("moves").textContent = String(view.moves - movesBefore);
  byId("founded").textContent = `${view.founded}/${view.game.cards}`;
}

function showControls({ view: { game, cursor, status }, span, activity }: Game): void {
  byId("play-out").hidden = !game.pureChance;
  setAvailable(byId("undo"), cursor > span.first);
  setAvailable(byId("redo"), cursor < span.last);
  setAvailable(byId("hint"), status === "playing");
  setAvailable(byId("play-out"), status === "playing" && takesMoves(activity));
}

function showTime({ currentTry, exercise }: Game): void {
  const [element, text] = [byId("time"), exercise ? "–" : clockTime(currentTry.seconds)];
  if (element.textContent !== text) element.textContent = text;
}
