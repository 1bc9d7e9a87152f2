// The link that continues a game on another device.

import { generate } from "lean-qr";
import { expect, test, vi } from "vitest";
import { dailiesOf, dailyDeal, dailyResults, dailyStreak } from "../../../web/game/daily.ts";
import { continueHere, linkToContinue, readContinuation } from "../../../web/game/transfer.ts";
import { deleteSave, resetStatistics } from "../../../web/storage/erasing.ts";
import { FRESH_TRY } from "../../../web/storage/saves.ts";
import { DEAL, engine, fixture, LINE, linkAfter, rules, seededRandom } from "../../support/engine.js";
import { sendLink, sitDown } from "../../support/game.js";
import { exported, exportText, importText, resultOf, saveOf } from "../../support/records.js";

const SITE = "https://someone.example.org/maria-and-robie/#";
const dailies = await dailiesOf("maria");
const FIRST_DAY = dailies.firstDay;
const DAY_MS = 86_400_000;

const phone = () => sitDown("game=maria&seed=3", "phone");
const linkOf = async ({ game }) => (await linkToContinue(game)).link;

function winDays({ records }, count) {
  vi.setSystemTime((FIRST_DAY + count - 0.5) * DAY_MS);
  for (let day = FIRST_DAY; day < FIRST_DAY + count; day++) {
    const at = day * DAY_MS + 45_678_901;
    const wins = [{ ...FRESH_TRY, at, seconds: 612.3, moves: 250 + (day % 50), undos: day % 2, retries: 0 }];
    records.addResult(
      resultOf({ deal: dailyDeal(dailies, day), kind: "daily", playedAt: at, score: 104, wins }),
    );
  }
}

test("the game arrives with its clock, hints, undos, help and challenge, and its win counts", async () => {
  const [desk, there] = [await sitDown("game=maria&seed=4"), await phone()];
  const challenge = { moves: 300, seconds: 400, hints: 0, undos: 1, helped: false };
  const tries = [{ ...FRESH_TRY, seconds: 321.5 }];
  await desk.game.open(saveOf(LINE.slice(0, 20).join(" "), { tries, seconds: 321.5, challenge }));
  for (const { game } of [desk, there]) game.holdClock("dialog", true);
  desk.game.noteHint();
  desk.game.noteHelp();
  desk.game.undo();
  expect(await sendLink(desk, there)).toBe("merged");
  const { id, playedAt, descent, ...save } = desk.game.save;
  expect(there.game.save).toMatchObject(save);
  there.play(LINE.slice(19));
  expect(there.game.currentTry).toMatchObject({ hints: 1, undos: 1, helped: true, seconds: save.seconds });
  expect(await there.figures()).toMatchObject({ played: 1, wonWithHelp: 1 });
});

test("any game's actions come back as they were, with restarts, jumps and undone moves", async () => {
  const random = seededRandom(5);
  const { game } = await sitDown();
  const games = rules.games().map(({ id }) => `game=${id}&seed=9`);
  for (const deal of [
    ...games,
    ...games,
    "game=robie&seed=7&redeals=unlimited",
    "game=robie&cards=xAC2HxKS5Dxz",
  ]) {
    const table = new engine.Table(deal);
    const lines = [""];
    for (let step = 0; step < 120; step++) {
      const legal = table.legalMoves();
      if (legal.length === 0 || random(60) === 0) table.restart();
      else if (random(25) === 0) table.jump(lines[random(lines.length)]);
      else table.play(table.withFollowUp(legal[random(legal.length)], random(2) === 0));
      lines.push(table.link().split("moves=")[1] ?? "");
    }
    const [actions, cursor] = [table.actions(), random(100)];
    await game.open(saveOf(actions, { deal, cursor }));
    expect((await readContinuation(await linkOf({ game }))).saves).toMatchObject([{ actions, cursor }]);
  }
});

test("a game of 300 moves, a year's streak and every puzzle make a code of at most 77 modules", async () => {
  const [desk, there] = [await sitDown(), await phone()];
  desk.play(Array(40).fill("d"));
  await desk.game.restart();
  desk.play(LINE.slice(0, 260));
  expect(desk.game.save.actions.split(/[ .]/).length).toBeGreaterThan(300);
  winDays(desk, 365);
  const milestones = [
    ...Array.from({ length: 240 }, (_, index) => `puzzle-${index + 1}${index % 40 === 7 ? "-shown" : ""}`),
    ...["lesson-goal", "lesson-build", "lesson-stock", "offer-answered", "puzzle-streets-07"],
  ];
  for (const name of milestones) desk.records.addMilestone(name);
  const { link, bareDays } = await linkToContinue(desk.game);
  expect(generate(SITE + link).size).toBeLessThanOrEqual(77);

  await sendLink(desk, there);
  expect(await there.records.milestones()).toEqual(new Set(milestones));
  const days = await dailyResults(dailies, there.records, FIRST_DAY + 364);
  expect(dailyStreak(FIRST_DAY + 364, (day) => days.has(day))).toBe(365);
  expect([...days.values()].filter(({ wins }) => wins.length === 0)).toHaveLength(bareDays);
  expect(days.get(FIRST_DAY + 364).wins).toMatchObject([{ seconds: 612.3, retries: 0 }]);

  // A file then fills in the figures, and doubles nothing.
  await importText(there.records, await exportText(desk.records));
  expect((await exported(there.records)).results).toEqual((await exported(desk.records)).results);
});

test("daily wins that came by link go with a reset, and an old link does not bring them back", async () => {
  const [desk, there] = [await sitDown(), await phone()];
  winDays(desk, 60);
  const link = await linkOf(desk);
  await continueHere(there.game, await readContinuation(link));
  await resetStatistics(desk.records);
  await importText(there.records, await exportText(desk.records));
  await continueHere(there.game, await readContinuation(link));
  expect((await exported(there.records)).results).toEqual([]);
});

test("an old link opens the later game, and a deleted game only if that is asked for", async () => {
  const desk = await sitDown();
  const { game, records } = desk;
  desk.play(["d"]);
  const link = await linkOf(desk);
  desk.play(["d"]);
  await continueHere(game, await readContinuation(link));
  expect(game.save.actions).toBe("d d");
  await deleteSave(records, game.save.id);
  expect(await continueHere(game, await readContinuation(link))).toBe("deleted");
  expect(await continueHere(game, await readContinuation(link), true)).toBe("merged");
  expect(game.save.actions).toBe("d");
});

test("a shared position stays one, and with no storage the game is still carried", async () => {
  const link = await linkOf(await sitDown(linkAfter(3)));
  vi.stubGlobal("indexedDB", undefined);
  const { game } = await phone();
  expect(await continueHere(game, await readContinuation(link))).toBe("unsaved");
  expect([game.ownLink, game.save.kind]).toEqual([linkAfter(3), "position"]);
});

test("a link is read as mail and chat pass it on, and any cut or changed character is refused", async () => {
  const desk = await sitDown();
  desk.play(LINE.slice(0, 30));
  const link = await linkOf(desk);
  const wrapped = (SITE + link).replace(/.{60}/g, "$&\r\n> ");
  for (const text of [
    `Here (${SITE}${link}). Bye`,
    wrapped,
    link.toLowerCase(),
    encodeURIComponent(wrapped),
  ]) {
    expect((await readContinuation(text)).saves).toMatchObject([{ cursor: 30 }]);
  }
  for (let at = "continue=".length; at < link.length - 1; at++) {
    const other = link[at] === "A" ? "B" : "A";
    for (const bad of [
      link.slice(0, at),
      ...["", other].map((put) => link.slice(0, at) + put + link.slice(at + 1)),
    ]) {
      expect(await readContinuation(bad)).toBe("damaged");
    }
  }
});

test("a link of the first format still opens", async () => {
  const { saves, results, helped, milestones } = await readContinuation(fixture("continue-1.txt"));
  const actions = `d d restart ${LINE.slice(0, 9).join(" ")} back2`;
  expect(saves).toMatchObject([
    { deal: { link: DEAL }, actions, cursor: 13, spent: { hints: 1, retries: 1 } },
  ]);
  expect([results.length, helped, milestones]).toEqual([60, [DEAL], ["lesson-goal", "puzzle-3"]]);
  expect(results[0]).toMatchObject({
    deal: { link: dailyDeal(dailies, FIRST_DAY + 59) },
    wins: [{ seconds: 612.3 }],
  });
});
