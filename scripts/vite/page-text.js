// The words of each game's page, from the catalogue. It imports the page's own code, so Vite must run it.

import "../../web/ui/words/later.ts";
import { adviceOf, remarkOn, rulesOf } from "../../web/ui/learn/rules-text.ts";
import { t } from "../../web/ui/words/catalogue.ts";
import { gameName, selector } from "../../web/ui/words/names.ts";

/** @typedef {import("../../web/engine/types.ts").GameInfo} GameInfo */

/** @param {string} text */
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
/** @type {(tag: string, text: string) => string} */
const element = (tag, text) => (text ? `<${tag}>${escaped(text)}</${tag}>` : "");
/** @param {GameInfo} game */
const summaryOf = (game) => t("picker.summary", { ...game, game: selector(game.id) });

/**
 * @lazy
 * @param {GameInfo[]} games
 */
export function gameLinks(games) {
  const items = games.map(
    ({ id }) => `<li><a href="${id}/">${escaped(t("title.page", { game: gameName(id) }))}</a>`,
  );
  return `<ul>${items.join("")}</ul>`;
}

/**
 * @lazy
 * @param {GameInfo} game
 * @param {string[]} habits
 */
export function textOf(game, habits) {
  const title = t("title.page", { game: gameName(game.id) });
  /** @param {{ heading: string, text: string }[]} sections */
  const prose = (sections) =>
    sections.map(({ heading, text }) => element("h3", heading) + element("p", text)).join("");
  const parts = [
    element("h2", `How to play ${title}`),
    prose(rulesOf(game)),
    element("p", remarkOn(game)),
    habits.length > 0 ? element("h2", t("strategy.title")) + prose(adviceOf(habits)) : "",
  ];
  return {
    name: escaped(gameName(game.id)),
    title: escaped(title),
    description: escaped(`Play ${title} with no ads, accounts or tracking. ${summaryOf(game)}`),
    article: parts.join(""),
  };
}
