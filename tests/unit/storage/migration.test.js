import { expect, test, vi } from "vitest";
import { FRESH_TRY } from "../../../web/storage/saves.ts";
import { DEFAULT_SETTINGS } from "../../../web/storage/settings.ts";
import { DEAL, fixture } from "../../support/engine.js";
import { exported, failWrites, fire, importText, openTab, playedOn } from "../../support/records.js";

const STORED = JSON.parse(fixture("storage-v1.json"));
const EXPORT = JSON.parse(fixture("export-v1.json"));
const SAVE = `maria-robie:save:${DEAL}`;
const SETTINGS = "maria-robie:settings";

const changed = (key, changes) => JSON.stringify({ ...JSON.parse(STORED[key]), ...changes });

/** Says field by field what version 1's fixtures must become. */
function expectWhole(file) {
  const { v: _, ...settings } = EXPORT.settings;
  const saves = EXPORT.saves.map(({ v, branch, helped, secondsBeforeRestart, arrivedWon, ...save }) => {
    const tries = [{ ...FRESH_TRY, seconds: save.seconds, helped }];
    if (!secondsBeforeRestart) return { ...save, tries };
    return {
      ...save,
      actions: "d d d restart",
      cursor: 4,
      tries: [{ ...FRESH_TRY, seconds: 4.2 }, ...tries],
    };
  });
  const results = EXPORT.results.map(({ v, win, ...result }) => ({
    ...result,
    wins: win ? [{ ...FRESH_TRY, ...win }] : [],
  }));
  const latestFirst = (records) => records.toSorted((a, b) => b.playedAt - a.playedAt);
  expect([file.settings, file.helped]).toEqual([{ ...DEFAULT_SETTINGS, ...settings }, [DEAL]]);
  expect([latestFirst(file.saves), latestFirst(file.results)]).toEqual([saves, results]);
}

test("version 1 storage comes across whole, and is then removed", async () => {
  Object.assign(localStorage, STORED);
  const tab = await openTab();
  expectWhole(await exported(tab));
  expect(await tab.current()).toMatchObject({ deal: { link: DEAL }, cursor: 4, seconds: 31.5 });
  expect([tab.settings.theme, tab.troubles, Object.keys(localStorage)]).toEqual(["dark", [], [SETTINGS]]);
});

test("a version 1 export imports whole", async () => {
  const tab = await openTab();
  await importText(tab, fixture("export-v1.json"));
  expectWhole(await exported(tab));
});

test("a migration cut off at any write removes nothing, shows everything, and is finished by the next visit", async () => {
  let cutOff = true;
  for (let writes = 0; cutOff; writes++) {
    Object.assign(localStorage, STORED);
    let left = writes;
    const mend = failWrites("UnknownError", () => left-- <= 0);
    const tab = await openTab(writes);
    mend();
    cutOff = left < 0;
    if (cutOff) expect({ ...localStorage }).toEqual(STORED);
    expectWhole(await exported(tab));
    expectWhole(await exported(await openTab(writes)));
    expect(Object.keys(localStorage)).toEqual([SETTINGS]);
  }
});

test("a migration cut off before the old records are removed makes no copies, and undoes no play", async () => {
  Object.assign(localStorage, STORED);
  const tab = await openTab();
  const save = await tab.current();
  const further = playedOn(save, `${save.actions} d`);
  tab.keep(save);
  tab.keep(further);
  tab.changeSettings({ theme: "light" });
  const before = await exported(tab);
  Object.assign(localStorage, STORED);
  const next = await openTab();
  expect([await exported(next), await next.current()]).toMatchObject([before, further]);
});

test("what an old tab writes later comes across too", async () => {
  Object.assign(localStorage, STORED);
  const tab = await openTab();
  const save = await tab.current();
  tab.keep(save);
  tab.changeSettings({ level: "medium" });
  await tab.settled();
  localStorage.setItem(SAVE, changed(SAVE, { actions: `${save.actions} d`, cursor: 6 }));
  localStorage.setItem(SETTINGS, changed(SETTINGS, { fourColours: false }));
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  fire("storage", { key: SAVE });
  vi.runAllTimers();
  vi.useRealTimers();
  await expect
    .poll(() => tab.changes.at(-1))
    .toMatchObject({ type: "save", save: { id: save.id, cursor: 6 } });
  expect(tab.settings).toMatchObject({ fourColours: false, level: "medium", theme: "dark" });
});

test("a record that an old tab changes during a migration is not removed", async () => {
  Object.assign(localStorage, STORED);
  const later = changed(SAVE, { cursor: 5 });
  const mend = failWrites("", () => localStorage.setItem(SAVE, later));
  await openTab();
  mend();
  expect(localStorage.getItem(SAVE)).toBe(later);
  expect((await (await openTab()).current()).cursor).toBe(5);
});

test("an old page that starts a migrated deal afresh does not replace it", async () => {
  Object.assign(localStorage, STORED);
  await openTab();
  localStorage.setItem(SAVE, changed(SAVE, { actions: "d", cursor: 1, playedAt: 1799000000000 }));
  const saves = await (await openTab()).savesOf(DEAL);
  expect(saves.filter(({ kind }) => kind !== "position").map(({ cursor }) => cursor)).toEqual([1, 4]);
});

test("damaged records are kept as they were found, and newer ones are left", async () => {
  const bad = {
    "maria-robie:save:game=maria&seed=7": "{cut short",
    "maria-robie:save:game=maria&seed=8": changed(SAVE, { deal: "game=maria&seed=8", actions: "w-f" }),
    "maria-robie:result:nonsense": "null",
    "maria-robie:damaged:1:settings": "set aside long ago",
  };
  const newer = { "maria-robie:save:game=maria&seed=9": '{"v":9}' };
  Object.assign(localStorage, STORED, bad, newer);
  const tab = await openTab();
  const file = await exported(tab);
  expectWhole(file);
  expect([file.damaged.sort(), tab.troubles]).toEqual([Object.values(bad).sort(), ["damaged"]]);
  expect(localStorage).toMatchObject(newer);
  expect((await openTab()).troubles).toEqual([]);
});
