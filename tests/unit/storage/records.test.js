import { deleteDB, openDB } from "idb";
import { describe, expect, test, vi } from "vitest";
import { deleteGame, deleteSave, eraseEverything, resetStatistics } from "../../../web/storage/erasing.ts";
import { takeBackSetAside } from "../../../web/storage/set-aside.ts";
import { DEFAULT_SETTINGS } from "../../../web/storage/settings.ts";
import { DEAL, LINE } from "../../support/engine.js";
import {
  deafenTabs,
  exported,
  failWrites,
  fire,
  openTab,
  playedOn,
  resultOf,
  saveOf,
} from "../../support/records.js";

const maria = (seed) => `game=maria&seed=${seed}`;
const actionsOf = (saves) => saves.map(({ actions }) => actions).sort();

async function kept(tab, ...saves) {
  for (const save of saves) {
    tab.keep(save);
    await tab.settled();
  }
  return saves.at(-1);
}

function play(tab) {
  const save = saveOf("d d");
  tab.keep(save);
  tab.addResult(resultOf({ score: 3 }));
  tab.markHelped(DEAL);
  tab.changeSettings({ theme: "dark" });
  return save;
}

async function expectPlayed(tab, save) {
  const reads = [tab.current(), tab.unfinished(), tab.results("maria"), tab.isHelped(DEAL), tab.hasMet(DEAL)];
  expect(await Promise.all(reads)).toEqual([save, [save], [resultOf({ score: 3 })], true, true]);
  expect(tab.settings.theme).toBe("dark");
}

test("a write can be read at once, and by the next visit", async () => {
  const tab = await openTab();
  expect([await tab.hasMet(DEAL), await tab.isHelped(DEAL)]).toEqual([false, false]);
  const save = play(tab);
  await expectPlayed(tab, save);
  await tab.settled();
  await expectPlayed(await openTab(), save);
  expect(tab.troubles).toEqual([]);
});

test("a deal's saves are its own, and one that stands at the deal hides none", async () => {
  const tab = await openTab();
  await kept(
    tab,
    saveOf("d"),
    saveOf("", { playedAt: 9 }),
    saveOf("d restart", { playedAt: 8 }),
    saveOf("d d", { deal: `${DEAL}0` }),
  );
  expect((await tab.savesOf(DEAL)).map(({ actions }) => actions)).toEqual(["d", "d restart", ""]);
});

test("unfinished games come latest first, as many as are asked for", async () => {
  const tab = await openTab();
  const saves = [1, 2, 3, 4].map((seed) => saveOf("d", { deal: maria(seed), playedAt: seed }));
  const robie = saveOf("d restart", { deal: "game=robie&seed=1", playedAt: 2.5 });
  await kept(tab, ...saves, robie, saveOf(LINE.join(" "), { playedAt: 9 }), saveOf("", { playedAt: 9 }));
  expect(await tab.unfinished(undefined, 3)).toEqual([saves[3], saves[2], robie]);
  expect(await tab.unfinished("maria", 2, ({ playedAt }) => playedAt < 4)).toEqual([saves[2], saves[1]]);
});

test("moves and settings are kept when the clock is put back", async () => {
  const tab = await openTab();
  const save = await kept(tab, saveOf("d", { playedAt: 5000 }));
  tab.changeSettings({ theme: "dark" });
  vi.setSystemTime(0);
  tab.changeSettings({ theme: "light" });
  const undone = await kept(tab, playedOn(save, "d", { cursor: 0, playedAt: 1 }));
  const next = await openTab();
  expect([await next.current(), next.settings.theme]).toMatchObject([undone, "light"]);
});

test("a damaged row is set aside for export, and takes nothing with it", async () => {
  const tab = await openTab();
  const [good, bad] = [saveOf("d"), saveOf("d d")];
  await kept(tab, good, bad);
  tab.addResult(resultOf());
  await tab.settled();
  // Or it would store its own good copy again.
  deafenTabs();
  await tab.connection.write(async (stores) => {
    await stores.saves.put({ save: { ...bad, tries: null } });
    const bundle = await stores.results.openCursor();
    await bundle.update([null, ...bundle.value, { deal: 7 }]);
  });
  const next = await openTab();
  expect([await next.current(), await next.savesOf(DEAL)]).toEqual([undefined, [good]]);
  next.addResult(resultOf({ score: 2 }));
  const { saves, results, damaged } = await exported(next);
  expect([saves.length, results, damaged.length]).toMatchObject([1, [{ score: 2 }], 2]);
  expect(next.trouble).toBe("damaged");
});

describe("when storage fails", () => {
  test("with none at all, everything works in memory and can be exported", async () => {
    vi.stubGlobal("indexedDB", undefined);
    vi.stubGlobal("localStorage", undefined);
    const tab = await openTab();
    const save = play(tab);
    await tab.settled();
    await expectPlayed(tab, save);
    expect(tab.troubles).toEqual(["cannot-save"]);
    expect(await exported(tab)).toMatchObject({ saves: [{ actions: "d d" }], helped: [DEAL] });
    await eraseEverything(tab);
    expect([await tab.current(), tab.settings]).toEqual([undefined, DEFAULT_SETTINGS]);
  });

  test("a database that never opens does not hold up the first deal", async () => {
    vi.useFakeTimers();
    vi.spyOn(indexedDB, "open").mockReturnValue(new IDBOpenDBRequest());
    const opening = openTab();
    await vi.advanceTimersByTimeAsync(4000);
    expect(await (await opening).current()).toBeUndefined();
  });

  test("the trouble lasts until a write succeeds, and then nothing is missing", async () => {
    const tab = await openTab();
    const mend = failWrites("UnknownError");
    const save = play(tab);
    await kept(tab, save, save);
    expect(tab.troubles).toEqual(["cannot-save"]);
    mend();
    await kept(tab, save);
    expect(tab.troubles).toEqual(["cannot-save", undefined]);
    await expectPlayed(await openTab(), save);
  });

  test("a page that closes with writes unconfirmed leaves them for the next", async () => {
    const tab = await openTab();
    vi.spyOn(tab.connection, "write").mockReturnValue(new Promise(() => {}));
    fire("pagehide");
    const save = play(tab);
    await expectPlayed(await openTab(), save);
    expect(Object.keys(localStorage)).toEqual([]);
    await expectPlayed(await openTab(), save);
  });

  test("with the database alone blocked, a game lasts from one visit to the next", async () => {
    vi.stubGlobal("indexedDB", undefined);
    const tab = await openTab();
    const save = play(tab);
    await tab.settled();
    await openTab();
    await expectPlayed(await openTab(), save);
    expect(Object.keys(localStorage)).toHaveLength(1);
  });

  test("a newer version's database is left alone", async () => {
    const tab = await openTab();
    await kept(tab, saveOf("d"));
    const newer = await openDB(tab.connection.name, 3);
    await kept(tab, saveOf("d d"));
    expect([tab.troubles, await newer.count("saves")]).toEqual([["newer"], 1]);
  });

  test.each([
    ["hears of a change", (tab) => tab.changed()],
    ["saves its clock", (tab, save) => tab.keep(save)],
    [
      "finds another tab's game there",
      async (tab) => kept(await openTab(), saveOf("", { deal: maria(3) })).then(() => tab.changed()),
    ],
  ])("if the browser empties the database, a tab that %s stores its game again", async (_, act) => {
    const tab = await openTab();
    const save = await kept(tab, saveOf("d"));
    await deleteDB(tab.connection.name);
    await act(tab, save);
    await tab.settled();
    expect([await (await openTab()).savesOf(DEAL), tab.changes]).toEqual([[save], []]);
  });

  test.each([
    ["transactions", () => [IDBDatabase.prototype, "transaction"]],
    ["opening", () => [indexedDB, "open"]],
  ])("the first move after %s work again is stored", async (_, target) => {
    const tab = await openTab();
    const save = await kept(tab, saveOf("d"));
    const lose = () => {
      throw new DOMException("", "InvalidStateError");
    };
    const lost = [[IDBDatabase.prototype, "transaction"], target()].map((each) =>
      vi.spyOn(...each).mockImplementation(lose),
    );
    await kept(tab, playedOn(save, "d d"), playedOn(save, "d d d"));
    for (const spy of lost) spy.mockRestore();
    // The connection that the tab still holds may be the dead one.
    vi.spyOn(IDBDatabase.prototype, "transaction").mockImplementationOnce(lose);
    await kept(tab, playedOn(save, "d d d d"));
    expect([tab.unsaved, tab.trouble]).toEqual([[], undefined]);
  });

  test("moves that wait for a busy database are marked, and outlast a kill that takes localStorage", async () => {
    const tab = await openTab();
    const save = await kept(tab, saveOf("d"));
    vi.spyOn(tab.connection, "write").mockReturnValue(new Promise(() => {}));
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    tab.keep(playedOn(save, "d d"));
    await vi.advanceTimersByTimeAsync(2000);
    vi.useRealTimers();
    tab.keep(playedOn(save, "d d d"));
    expect(tab.troubles).toEqual(["busy"]);
    for (const key of Object.keys(localStorage)) localStorage.removeItem(key);
    expect(await (await openTab()).current()).toMatchObject({ actions: "d d d" });
  });

  test.each([
    ["its own tab", async (tab) => tab.settled()],
    ["a later visit", async () => openTab()],
  ])("a copy that a kill brings back after %s has stored it changes nothing", async (by, store) => {
    const tab = await openTab();
    if (by === "a later visit") vi.spyOn(tab.connection, "write").mockReturnValue(new Promise(() => {}));
    fire("pagehide");
    tab.keep(saveOf("d"));
    const copy = { ...localStorage };
    await store(tab);
    const later = await kept(await openTab(), saveOf("d", { deal: maria(3) }));
    Object.assign(localStorage, copy);
    expect([await (await openTab()).current(), Object.keys(copy).length]).toEqual([later, 1]);
  });
});

describe("when the database is full", () => {
  /** Finished in this order, by a clock that runs backwards. */
  async function history(tab, count) {
    const won = saveOf(LINE.join(" "));
    const saves = Array.from({ length: count }, (_, index) => ({
      ...won,
      id: `${DEAL}~${index}`,
      playedAt: 1000 - index,
    }));
    await kept(tab, saveOf("d", { deal: maria(1) }), ...saves);
    tab.addResult(resultOf());
    await tab.settled();
    return saves.map(({ id }) => id);
  }
  const idsLeft = async (tab) => (await tab.savesOf(DEAL)).map(({ id }) => id);

  test("the oldest finished games go first, whatever the clock says", async () => {
    const tab = await openTab();
    const ids = await history(tab, 30);
    let full = 1;
    failWrites("QuotaExceededError", () => full-- > 0);
    await kept(tab, saveOf("d", { deal: maria(3) }));
    const left = await idsLeft(tab);
    expect(left).toEqual(ids.slice(-left.length));
    expect(left.length).toBeGreaterThan(15);
    expect(left.length).toBeLessThan(30);
    expect([(await tab.unfinished()).length, tab.troubles]).toEqual([2, []]);
  });

  test("the game on the table, games under way and results never go", async () => {
    const tab = await openTab();
    const ids = await history(tab, 5);
    failWrites("QuotaExceededError");
    tab.markHelped(DEAL);
    await tab.settled();
    expect([await idsLeft(tab), tab.troubles]).toEqual([ids.slice(-1), ["cannot-save"]]);
    expect([(await tab.unfinished()).length, (await tab.results("maria")).length]).toEqual([1, 1]);
  });

  test.each([
    ["gives no room back", () => 100, 240],
    ["gives room back", (calls) => 100 - calls, 10],
  ])("games stop going when that does not help, and the browser %s", async (_, usage, fewest) => {
    const tab = await openTab();
    await history(tab, 260);
    let calls = 0;
    vi.stubGlobal("navigator", { storage: { estimate: async () => ({ usage: usage(calls++) }) } });
    failWrites("QuotaExceededError");
    const save = await kept(tab, saveOf("d", { deal: maria(3) }));
    const left = await idsLeft(tab);
    await kept(tab, save, save, save);
    expect(await idsLeft(tab)).toEqual(left);
    expect(left.length).toBeGreaterThan(fewest);
    expect(left.length).toBeLessThan(fewest + 100);
  });
});

describe("with two tabs", () => {
  async function twoTabs() {
    const [first, second] = [await openTab(), await openTab()];
    const save = await kept(first, saveOf("d"));
    await kept(second, save);
    return { first, second, save };
  }

  test("each follows the other's moves, help and settings", async () => {
    const { first, second, save } = await twoTabs();
    const further = playedOn(save, "d d");
    first.keep(further);
    first.markHelped(DEAL);
    first.changeSettings({ sound: true });
    await expect
      .poll(() => second.changes)
      .toMatchObject([{ type: "settings" }, { type: "helped", deal: DEAL }, { type: "save", save: further }]);
    const undone = await kept(second, playedOn(further, "d d", { cursor: 1 }));
    await expect.poll(() => first.changes.at(-1)).toMatchObject({ type: "save", save: undone });
    expect(await first.savesOf(DEAL)).toMatchObject([undone]);
  });

  test("a stale tab's clock overwrites neither moves nor a later clock", async () => {
    const { first, second, save } = await twoTabs();
    deafenTabs();
    await kept(first, { ...save, seconds: 90 });
    await kept(second, { ...save, seconds: 30 });
    expect((await first.current()).seconds).toBe(90);
    const further = await kept(first, playedOn(save, "d d"));
    await kept(second, { ...save, seconds: 500 });
    await expect.poll(() => second.changes).toMatchObject([{ type: "save", save: further }]);
    expect(await first.savesOf(DEAL)).toMatchObject([further]);
  });

  test("if both play on in different ways, both ways are kept", async () => {
    const { first, second, save } = await twoTabs();
    deafenTabs();
    await kept(first, playedOn(save, "d d"));
    await kept(second, playedOn(save, "d t9-t7"));
    expect(actionsOf(await first.savesOf(DEAL))).toEqual(["d d", "d t9-t7"]);
  });

  test("erasing everything holds, even against a tab that has not heard", async () => {
    const { first, second, save } = await twoTabs();
    const empty = await exported(await openTab("new"));
    play(first);
    localStorage.setItem("maria-robie:settings", '{"v":1}');
    localStorage.setItem("another site", "stays");
    deafenTabs();
    await eraseEverything(first);
    second.addResult(resultOf());
    await kept(second, playedOn(save, "d d"));
    await expect.poll(() => second.changes).toEqual([{ type: "erased" }]);
    await kept(second, save);
    expect([await exported(first), Object.keys(localStorage)]).toEqual([empty, ["another site"]]);
    expect([first.changes.at(-1), first.settings]).toEqual([{ type: "erased" }, DEFAULT_SETTINGS]);
    const next = await kept(second, saveOf("d d d"));
    expect(await first.current()).toEqual(next);
  });

  test("a deleted game is not brought back by a tab that has it open", async () => {
    const { first, second, save } = await twoTabs();
    deafenTabs();
    await deleteSave(first, save.id);
    await kept(first, save);
    await kept(second, { ...save, seconds: 5 });
    const removed = [{ type: "removed", id: save.id }];
    await expect.poll(() => [first.changes, second.changes]).toEqual([removed, removed]);
    expect(await first.savesOf(DEAL)).toEqual([]);
  });
});

test("deleting a game and resetting statistics each take no more than they say", async () => {
  const tab = await openTab();
  play(tab);
  await kept(tab, saveOf("d", { kind: "position" }), saveOf("d d d", { deal: maria(3) }));
  tab.addResult(resultOf({ deal: maria(3) }));
  await deleteGame(tab, resultOf());
  const left = await exported(tab);
  expect(left).toMatchObject({ results: [{ deal: maria(3) }], helped: [DEAL], settings: { theme: "dark" } });
  expect(actionsOf(left.saves)).toEqual(["d", "d d d"]);
  await resetStatistics(tab);
  expect(await exported(tab)).toEqual({ ...left, results: [], deletions: expect.any(Array) });
});

test("a game that an older page set aside comes back, and a damaged one stays aside", async () => {
  const old = await openTab();
  const [good, bad] = [saveOf("d d d back2.d"), { ...saveOf("d"), actions: "t1-t1" }];
  await kept(old, good, bad);
  for (const save of [good, bad]) old.setAside(save);
  await old.settled();
  const tab = await openTab();
  expect(await tab.unfinished()).toEqual([]);
  await takeBackSetAside(tab);
  expect(actionsOf(await tab.unfinished())).toEqual([good.actions]);
  expect((await exported(tab)).damaged.map((text) => JSON.parse(text).actions)).toEqual([bad.actions]);
});
