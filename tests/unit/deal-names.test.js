import compile from "icu-minify/compile";
import { expect, test } from "vitest";
import { LANGUAGES, messagesOf } from "../../scripts/lib/catalogue.js";
import { DEAL_KINDS } from "../../web/storage/formats.ts";
import { inReadersWords } from "../../web/ui/deals/pasted.ts";
import { addMessages, locale, setLocale, t } from "../../web/ui/words/catalogue.ts";
import { gameName, redealsName } from "../../web/ui/words/names.ts";
import { reader, rules } from "../support/engine.js";

const seed = "24";

function speak(language) {
  addMessages([Object.fromEntries(messagesOf(language).map(([key, message]) => [key, compile(message)]))]);
  setLocale(language);
}

/** What the page prints for each deal of this seed, with the deal's link. */
function printedNames() {
  const kinds = DEAL_KINDS.map((kind) => t(`kind.${kind}`));
  const date = new Intl.DateTimeFormat(locale, { dateStyle: "medium" }).format(Date.UTC(2026, 11, 5));
  return rules.games().flatMap(({ id, offersRedeals }) => {
    const game = gameName(id);
    const name = t("games.named", { game, seed });
    const number = t("title.seed", { seed });
    const entry = (...more) =>
      `${name}\n${[t("games.progress", { founded: 12, time: "3:48" }), kinds[1], ...more, date].join(" · ")}`;
    const plain = [name, entry(), `${game} ${number}`, t("title.pageWithDeal", { game, seed })];
    const headings = [...kinds, t("title.replay")].map((kind) => `${game} ${kind} · ${number}`);
    const withRedeals = (offersRedeals ? ["1", "5", "12", "unlimited"] : []).flatMap((redeals) =>
      [`${name}, ${redealsName(redeals)}`, entry(redealsName(redeals))].map((text) => [
        text,
        rules.dealLink(id, seed, redeals),
      ]),
    );
    return [...[...plain, ...headings].map((text) => [text, rules.dealLink(id, seed)]), ...withRedeals];
  });
}

const read = (text, playing) => reader.readLink(inReadersWords(text), playing);

test.each(LANGUAGES)("a name printed in %s opens its deal there, and no other anywhere", (language) => {
  speak(language);
  const names = printedNames();
  for (const [text, link] of names) expect(read(text, "limited").link, text).toBe(link);
  for (const [text, link] of names) expect(read(text.toUpperCase(), "limited").link, text).toBe(link);
  for (const kind of DEAL_KINDS) {
    const subtitle = `${t(`kind.${kind}`)} · ${t("title.seed", { seed })}`;
    expect(read(subtitle, "limited").link, subtitle).toBe("game=limited&seed=24");
  }
  for (const other of LANGUAGES) {
    speak(other);
    for (const [text, link] of names) {
      const reading = read(text, "limited");
      if (!reading.problem) expect(reading.link, `${text} in ${other}`).toBe(link);
    }
  }
});
