import { expect, test, vi } from "vitest";
import { DEAL_KINDS } from "../../../web/storage/formats.ts";
import { joinResults } from "../../../web/storage/join-results.ts";
import { FRESH_TRY } from "../../../web/storage/saves.ts";
import { DEAL, fixture, LINE, seededRandom } from "../../support/engine.js";
import {
  exported,
  exportText,
  failWrites,
  importText,
  openTab,
  resultOf,
  saveOf,
} from "../../support/records.js";

const EXPORT = fixture("export-v1.json");
const WON = LINE.join(" ");

async function deviceWith(name, ...saves) {
  const tab = await openTab(name);
  for (const save of saves) tab.keep(save);
  return tab;
}

function randomResult(random, deal = DEAL) {
  const win = () => ({
    at: random(3),
    seconds: random(3),
    moves: random(3),
    hints: random(3),
    undos: random(2),
    ...(random(2) && { retries: random(2) }),
    playedOut: random(4) === 0,
    helped: random(3) === 0,
  });
  const scores = { score: 4 + random(5), unaidedScore: random(5), ...(random(2) && { cost: random(3) }) };
  const result = resultOf({ deal, kind: DEAL_KINDS[random(7)], playedAt: random(9), ...scores });
  return { ...result, ...(random(2) && { lostAt: random(9) }), wins: Array.from({ length: random(2) }, win) };
}

test("joining results is commutative, associative and idempotent, and invents no win", () => {
  const random = seededRandom(1);
  const several = () => joinResults(randomResult(random), randomResult(random));
  for (let round = 0; round < 1000; round++) {
    const [a, b, c] = [several(), several(), several()];
    const joined = joinResults(a, b);
    expect([joinResults(b, a), joinResults(joined, a)]).toEqual([joined, joined]);
    expect(joinResults(joined, c)).toEqual(joinResults(a, joinResults(b, c)));
    expect(joined.wins.every((win) => [...a.wins, ...b.wins].includes(win))).toBe(true);
  }
});

test("the first win, the fastest and the shortest are each kept, and a win that is none of these is not", () => {
  const win = (at, seconds, moves, more) => ({ ...FRESH_TRY, at, seconds, moves, ...more });
  const best = [win(1, 90, 300), win(2, 1, 200, { hints: 9 }), win(3, 60, 310), win(4, 95, 280)];
  const { wins } = joinResults(resultOf({ wins: [win(5, 99, 300)] }), resultOf({ wins: best.toReversed() }));
  expect(wins).toEqual(best);
});

test.each([
  ["a copy that is further on", "d", ["d d"], ["d d"], { updated: 1 }],
  ["a copy that is behind", "d d", ["d"], ["d d"], { known: 1 }],
  ["a copy that parts ways", "d d", ["d t9-t7"], ["d d", "d t9-t7"], { added: 1 }],
  ["a restarted copy", "d d", ["d d restart"], ["d d restart"], { updated: 1 }],
  ["a copy that was undone to the deal", "d d", ["d d", { cursor: 0 }], ["d d"], { known: 1 }],
  ["a copy won after a restart", "d", [`d restart ${WON}`], [`d restart ${WON}`], { updated: 1 }],
  ["a friend's position", "d", ["d d", { kind: "position" }], ["d", "d d"], { added: 1 }],
])("a game from before versions were kept meets %s", async (_, ours, [actions, more], kept, tally) => {
  const live = saveOf(ours);
  const here = await deviceWith("here", live);
  const file = await exportText(await deviceWith("there", saveOf(actions, { playedAt: 9, ...more })));
  expect((await importText(here, file)).saves).toMatchObject({ added: 0, updated: 0, known: 0, ...tally });
  expect((await here.savesOf(DEAL)).map((save) => save.actions).sort()).toEqual(kept);
  const onTable = await here.current();
  expect(onTable).toMatchObject(tally.updated ? { id: live.id, actions } : live);
  expect(here.changes).toEqual(tally.updated ? [{ type: "save", save: onTable }] : []);
});

test("results, marks, milestones and settings end alike on three devices that swap exports in any order", async () => {
  const deals = [DEAL, "game=robie&seed=1"];
  for (let seed = 1; seed <= 6; seed++) {
    const random = seededRandom(seed);
    const devices = await Promise.all([0, 1, 2].map((name) => openTab(`${seed} ${name}`)));
    const play = async (device) => {
      const deal = deals[random(2)];
      device.addResult(randomResult(random, deal));
      if (random(9) === 0) device.markHelped(deal);
      if (random(9) === 0) device.addMilestone(`puzzle-${random(5)}`);
      vi.setSystemTime(random(4));
      if (random(4) === 0) device.changeSettings({ redeals: `${random(3)}` });
    };
    for (let step = 0; step < 50; step++) {
      const device = devices[random(3)];
      if (random(5) > 0) await play(device);
      else await importText(device, await exportText(devices[random(3)]));
    }

    const files = await Promise.all(devices.map(exportText));
    const ends = [];
    for (const [device, order] of [
      [devices[0], [1, 2, 0]],
      [devices[1], [1, 2, 0]],
      [devices[2], [0, 2, 1, 0]],
      [await openTab(`${seed} new`), [2, 1, 0]],
    ]) {
      for (const index of order) await importText(device, files[index]);
      ends.push(await exportText(device));
    }
    expect(new Set(ends).size).toBe(1);
    const nothingNew = { added: 0, updated: 0 };
    expect(await importText(devices[0], ends[0])).toMatchObject({ saves: nothingNew, results: nothingNew });
    expect(await exportText(devices[0])).toBe(ends[0]);
  }
});

test("an import counts what it did", async () => {
  const tab = await deviceWith("", saveOf("t9-t7"));
  tab.addResult(resultOf());
  tab.addResult(resultOf({ deal: "game=robie&seed=7&redeals=unlimited", playedAt: 1799000000000 }));
  expect(await importText(tab, EXPORT)).toMatchObject({
    saves: { added: 3, updated: 1, known: 0 },
    results: { added: 2, updated: 1, known: 1 },
    skipped: 0,
  });
});

test("an import that runs out of room stores nothing, and says so", async () => {
  const tab = await deviceWith("", saveOf("d"));
  const before = await exported(tab);
  failWrites("QuotaExceededError", (store) => store === "helped");
  expect(await importText(tab, EXPORT)).toEqual({ fault: "noRoom" });
  expect(await exported(tab)).toEqual(before);
});

function changed(change) {
  const file = JSON.parse(EXPORT);
  change(file);
  return JSON.stringify(file);
}

test("a bad file names its fault, and changes nothing", async () => {
  const tab = await openTab();
  const empty = await exported(tab);
  const damaged = (part, number) => ({ fault: "damagedRecords", count: 1, first: { part, number } });
  for (const [text, fault] of [
    ["", { fault: "notAnExport" }],
    ["\x89PNG\r\n", { fault: "notAnExport" }],
    ["[]", { fault: "notAnExport" }],
    [EXPORT.slice(0, 300), { fault: "damagedFile" }],
    [changed((file) => delete file.saves), { fault: "damagedFile" }],
    [changed((file) => Object.assign(file, { v: 3 })), { fault: "newer" }],
    [changed(({ settings }) => Object.assign(settings, { theme: 1 })), damaged("settings", 1)],
    [changed(({ saves }) => Object.assign(saves[1], { cursor: -1 })), damaged("saves", 2)],
    [changed(({ saves }) => Object.assign(saves[0], { actions: "w-f" })), damaged("saves", 1)],
    [changed(({ results }) => Object.assign(results[2], { deal: "game=maria" })), damaged("results", 3)],
  ]) {
    expect(await importText(tab, text)).toEqual(fault);
  }
  expect(await exported(tab)).toEqual(empty);
});

test("the good records of a damaged file can be imported", async () => {
  const text = changed(({ saves }) => Object.assign(saves[0], { actions: "w-f" }));
  const outcome = await importText(await openTab(), text, { skipDamaged: true });
  expect(outcome).toMatchObject({ saves: { added: 3 }, results: { added: 4 }, skipped: 1 });
});

test("a mangled file is refused, or else imports to records that export and import again", async () => {
  const random = seededRandom(7);
  const source = await openTab();
  await importText(source, EXPORT);
  const texts = [EXPORT, await exportText(source)];
  let accepted = 0;
  for (let round = 0; round < 400; round++) {
    const bytes = Buffer.from(texts[round % 2]);
    bytes[random(bytes.length)] = '0123456789dw-.e" '.charCodeAt(random(17));
    const tab = await openTab(round);
    if ("fault" in (await importText(tab, bytes.toString()))) continue;
    const again = await exportText(tab);
    expect([JSON.parse(again).damaged, (await importText(tab, again)).skipped]).toEqual([[], 0]);
    accepted++;
  }
  expect(accepted).toBeGreaterThan(20);
});
