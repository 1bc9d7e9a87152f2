import { expect, test } from "vitest";
import { compare, readChallenge, sidesOf } from "../../web/game/challenge.ts";
import { challengeLink } from "../../web/game/challenge-link.ts";
import { DEAL, engine } from "../support/engine.js";

const claim = { moves: 152, seconds: 228, hints: 0, undos: 3, helped: false };
const answer = { moves: 140, seconds: 1000, hints: 2, undos: 0, helped: true };
const challenges = [
  { deal: DEAL, claim },
  { deal: DEAL, claim: answer, answers: claim },
];
const fieldOf = (text) => engine.linkField(text, "challenge");

test("a challenge's link is a fixed format", () => {
  expect(challenges.map(challengeLink)).toMatchInlineSnapshot(`
    [
      "game=maria&seed=2&challenge=152-228-0-3-0-8681",
      "game=maria&seed=2&challenge=140-1000-2-0-1-152-228-0-3-0-2437",
    ]
  `);
});

test("a challenge tells of earlier tries", () => {
  const challenge = { ...challenges[0], claim: { ...challenges[0].claim, helped: true, retries: 2 } };
  expect(fieldOf(challengeLink(challenge))).toMatch(/^152-228-0-3-5-/);
  expect(readChallenge(DEAL, fieldOf(challengeLink(challenge)))).toEqual(challenge);
});

test.each(challenges)("a link inside a message gives its deal, its result and no move: %#", (challenge) => {
  const message = `Beat this (https://example.org/#${challengeLink(challenge)}). Good luck!`;
  expect(engine.readLink(message)).toMatchObject({ link: DEAL, moves: 0 });
  expect(readChallenge(DEAL, fieldOf(message))).toEqual(challenge);
});

test.each(challenges)("no cut, lost character or changed digit is misread: %#", (challenge) => {
  const field = fieldOf(challengeLink(challenge));
  const damaged = [...field].flatMap((_, at) =>
    ["", ..."0123456789-x"]
      .map((other) => field.slice(0, at) + other + field.slice(at + 1))
      .concat(field.slice(0, at)),
  );
  expect(damaged.filter((text) => text !== field && readChallenge(DEAL, text))).toEqual([]);
  expect(readChallenge(`${DEAL}4`, field)).toBeUndefined();
});

test("help decides first, then moves, then time", () => {
  expect(compare(answer, claim)).toEqual({ ahead: false, by: "help" });
  expect(compare({ ...answer, helped: false }, claim)).toEqual({ ahead: true, by: "moves" });
  expect(compare({ ...claim, seconds: 229 }, claim)).toEqual({ ahead: false, by: "time" });
  expect(compare(claim, claim)).toEqual({ ahead: false, by: "nothing" });
});

test.each([
  ["a friend", 0, [], undefined, [claim]],
  ["its sender", 0, [claim], claim, []],
  ["the challenger", 1, [claim], claim, [answer]],
  ["whoever replied", 1, [answer], answer, [claim]],
  ["a third person", 1, [{ ...claim, seconds: 9 }], undefined, [claim, answer]],
])("a link tells %s which result is theirs", (_, index, own, mine, theirs) => {
  expect(sidesOf(challenges[index], own)).toEqual({ mine, theirs });
});
