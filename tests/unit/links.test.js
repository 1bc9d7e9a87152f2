import { describe, expect, test } from "vitest";
import { DEAL, engine, reader, rules, vectors } from "../support/engine.js";

describe.each([
  ["reader", reader],
  ["engine", engine],
])("links in the %s module", (_, { dealLink, linkAfter, linkField, readLink, shortLink }) => {
  test("a message opens its link, or is refused where it may be", () => {
    for (const { link, same_as: sameAs, or_refused: orRefused } of vectors("messages")) {
      const reading = readLink(link);
      if (!orRefused || reading.kind !== "refused") expect(reading.link, link).toBe(sameAs);
    }
  });

  test("a number alone means the current game", () => {
    expect(readLink("#25", "forty-thieves").link).toBe("game=forty-thieves&seed=25");
    expect(readLink("No. 25", "game=robie&seed=1&redeals=5").link).toBe("game=robie&seed=25&redeals=5");
    expect(readLink("seed=25", "robie").link).toBe("game=maria&seed=25");
    expect(() => readLink("25", "spider")).toThrow("current game");
  });

  test("a refusal is a code with its arguments", () => {
    const twice = { card: "AS", count: 2 };
    for (const [text, problem] of [
      ["x".repeat(600_000), { code: "tooLong", kib: 512 }],
      [`seed=1&moves=${"d.".repeat(50_001)}`, { code: "tooManyMoves", most: 50_000 }],
      ["hello", { code: "notALink" }],
      ["moves=d", { code: "noDeal" }],
      ["seed=1&cards=AS", { code: "seedAndCards" }],
      ["seed=1&seed=2", { code: "conflict", field: "seed" }],
      ["#seed=1 or #seed=2", { code: "twoLinks" }],
      ["seed=42 2", { code: "unclearEnd", field: "seed", text: "42 2" }],
      ["gmae=streets&seed=1", { code: "strayField", field: "game", text: "gmae=streets" }],
      ["game=Spider", { code: "unknownGame", text: "Spider" }],
      ["seed=", { code: "emptySeed" }],
      ["seed=1.5", { code: "badSeed", text: "1.5" }],
      ["seed=18446744073709551616", { code: "seedTooLarge", text: "18446744073709551616" }],
      ["game=robie&redeals=13", { code: "badRedeals", text: "13", most: 12 }],
      ["seed=1&redeals=1", { code: "noRedeals", game: "maria" }],
      ["cards=ASXX", { code: "badCard", number: 2, text: "XX" }],
      [
        "game=robie&cards=ASAS",
        {
          code: "wrongCards",
          game: "robie",
          given: 2,
          missing: expect.arrayContaining(["KH"]),
          surplus: [twice],
        },
      ],
      ["seed=1&moves=d.r", { code: "badMove", number: 2, text: "r", cause: { code: "noRedealsLeft" } }],
      ["seed=1&moves=z00", { code: "damagedMoves" }],
    ]) {
      expect(readLink(text).problem).toEqual(problem);
    }
  });

  test("links are written from their parts, cut, and shortened", () => {
    expect(dealLink("maria", "2")).toBe(DEAL);
    expect(dealLink("robie", "7", "unlimited")).toBe("game=robie&seed=7&redeals=unlimited");
    expect(() => dealLink("maria", "2", "5")).toThrow(Error);
    expect(() => dealLink("maria", "2 tries")).toThrow(Error);
    expect([0, 1, 9].map((count) => linkAfter(`${DEAL}&moves=d.d`, count))).toEqual([
      DEAL,
      `${DEAL}&moves=d`,
      `${DEAL}&moves=d.d`,
    ]);
    for (const { link, short } of vectors("short-links")) {
      expect([shortLink(link), readLink(short).link]).toEqual([short, link]);
    }
    expect([shortLink(DEAL), shortLink(`${DEAL}&moves=r`)]).toEqual([DEAL, undefined]);
  });

  test("the page's own fields are no part of the deal", () => {
    const message = `Try <https://example.org/?theme=dark#${DEAL}&lang=de>!`;
    expect(readLink(message).link).toBe(DEAL);
    expect(["lang", "theme", "puzzle"].map((name) => linkField(message, name))).toEqual([
      "de",
      "dark",
      undefined,
    ]);
  });
});

test("the first load reads the links that the page writes, and nothing that it could misread", () => {
  const written = [...vectors("positions"), ...vectors("short-links").map(({ short }) => ({ link: short }))];
  for (const { link } of written)
    expect({ kind: "link", ...rules.readPlainLink(link) }).toEqual(reader.readLink(link));
  for (const { link } of ["links", "messages", "pasted"].flatMap(vectors)) {
    const plain = rules.readPlainLink(link);
    if (plain) expect(plain.link).toBe(reader.readLink(link).link);
  }
  expect(Object.keys(rules)).not.toContain("readLink");
});
