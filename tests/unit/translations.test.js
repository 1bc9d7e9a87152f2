import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { expect, test } from "vitest";
import { LANGUAGES as FOLDERS, messagesOf } from "../../scripts/lib/catalogue.js";
import { argumentsOf } from "../../scripts/lib/messages.js";
import { LANGUAGES } from "../../web/storage/formats.ts";

/** Languages name ranks in their own way, so these may have other cases. */
const FREE_SELECTS = ["rank"];

function casesOf(elements) {
  return elements.flatMap(({ type, value, options = {} }) => [
    ...(type === TYPE.select && !FREE_SELECTS.includes(value)
      ? Object.keys(options).map((key) => `${value}=${key}`)
      : []),
    ...Object.values(options).flatMap((option) => casesOf(option.value)),
  ]);
}

/** Each message's arguments, and the cases that it selects among. */
function outline(language) {
  const parts = (elements) => [...argumentsOf(elements).map(([name]) => name), ...casesOf(elements)];
  return Object.fromEntries(
    messagesOf(language).map(([key, message]) => [key, [...new Set(parts(parse(message)))].sort()]),
  );
}

test("every language on offer has a folder, and every folder is on offer", () => {
  expect([...FOLDERS].sort()).toEqual([...LANGUAGES].sort());
});

test.each(LANGUAGES.filter((language) => language !== "en"))(
  "%s has every message, argument and case",
  (language) => {
    expect(outline(language)).toEqual(outline("en"));
  },
);

test.each(LANGUAGES)("in %s, no other button has the name of the toolbar's Undo beside it", (language) => {
  const words = Object.fromEntries(messagesOf(language));
  const beside = ["retry.back", "puzzle.goBack", "replay.backToGame"].map((key) => words[key]);
  expect(beside).not.toContain(undefined);
  expect(beside).not.toContain(words["page.undo"]);
  expect(beside).not.toContain(words["action.undo"]);
});

test("Japanese never counts with つ, which stops at nine", () => {
  expect(messagesOf("ja").filter(([, message]) => /(#|\{\w+\})つ/.test(message))).toEqual([]);
});
