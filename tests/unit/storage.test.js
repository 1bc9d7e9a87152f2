import { expect, test, vi } from "vitest";
import { Session } from "../../web/game/session.ts";
import { exportBackup, importBackup, readBackup } from "../../web/storage/backup.ts";
import { allResults } from "../../web/storage/results.ts";
import { allSaves, freshSave, pruneSaves, SAVES_KEPT, saveKey } from "../../web/storage/saves.ts";
import { summarise } from "../../web/storage/statistics.ts";
import { Store } from "../../web/storage/store.ts";
import { DEAL, fixture, seededRandom } from "../support/engine.js";

/** As in a browser, the items are the object's own keys. */
class MemoryStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

function storeOf(items = {}) {
  const storage = Object.assign(new MemoryStorage(), items);
  const troubles = [];
  return {
    storage,
    troubles,
    store: new Store(
      () => storage,
      (trouble) => troubles.push(trouble),
    ),
  };
}

const EXPORT = fixture("export-v1.json");
const read = (contents) => readBackup(new Blob([contents]));

test("version 1 of storage and of the export both open whole", async () => {
  const stored = storeOf(JSON.parse(fixture("storage-v1.json")));
  expect(exportBackup(stored.store)).toEqual(JSON.parse(EXPORT));
  expect(stored.troubles).toEqual([]);
  const { store } = storeOf();
  importBackup(store, await read(EXPORT));
  expect(exportBackup(store)).toEqual(JSON.parse(EXPORT));
});

test("a file is read as editors and mail save it", async () => {
  const indented = JSON.stringify(JSON.parse(EXPORT), null, "\t").replaceAll("\n", "\r\n");
  const utf16 = (text) => Buffer.from(text, "utf16le");
  const marked = `\ufeff${indented}`;
  for (const contents of [
    indented,
    marked,
    utf16(marked),
    utf16(marked).swap16(),
    utf16(indented),
    utf16(indented).swap16(),
  ]) {
    expect(await read(contents)).toEqual(JSON.parse(EXPORT));
  }
});

test("a bad file names its fault", async () => {
  const changed = (change) => {
    const backup = JSON.parse(EXPORT);
    change(backup);
    return JSON.stringify(backup);
  };
  const faults = [
    ["", "not JSON"],
    [EXPORT.slice(0, 300), "cut short"],
    ["[]", "not an export"],
    [changed(({ saves }) => delete saves[0].status), "saves.0.status in the file is missing"],
    [changed((backup) => Object.assign(backup, { v: 2 })), "newer version"],
    [changed(({ saves }) => Object.assign(saves[1], { cursor: -1 })), "saves.1.cursor"],
    [
      changed(({ saves }) => Object.assign(saves[0], { actions: "w-f" })),
      "saved game 1 in the file is damaged: saved action 1 is illegal",
    ],
    [changed(({ results }) => Object.assign(results[0], { deal: "game=maria" })), "result 1"],
  ];
  for (const [contents, fault] of faults) await expect(read(contents)).rejects.toThrow(fault);
});

test("a mangled file is refused or else imports to games that open", async () => {
  const random = seededRandom(7);
  let accepted = 0;
  for (let round = 0; round < 2000; round++) {
    const bytes = Buffer.from(EXPORT);
    bytes[random(bytes.length)] = '0123456789dw-.e" '.charCodeAt(random(17));
    const backup = await read(bytes).catch((error) => void expect(error.message).toMatch(/file/));
    if (!backup) continue;
    const { store, troubles } = storeOf();
    importBackup(store, backup);
    for (const save of allSaves(store)) expect(new Session(store, save).view.cursor).toBe(save.cursor);
    expect(troubles).toEqual([]);
    accepted++;
  }
  expect(accepted).toBeGreaterThan(100);
});

test("import keeps the further of two saves on one line, both if they part ways, and repeats harmlessly", async () => {
  const backup = await read(EXPORT);
  const theirs = backup.saves.find(({ deal, branch }) => deal === DEAL && branch === 0).actions;
  for (const [ours, kept] of [
    ["t9-t7", [theirs]],
    [`${theirs} d`, [`${theirs} d`]],
    ["d d", ["d d", theirs]],
  ]) {
    const { store, storage } = storeOf();
    const save = { ...freshSave(DEAL, "link"), actions: ours, cursor: 1 };
    store.write(saveKey(save), save);
    importBackup(store, backup);
    const own = allSaves(store).filter(({ deal, kind }) => deal === DEAL && kind !== "position");
    expect(own.map(({ actions }) => actions).sort()).toEqual(kept);
    const once = { ...storage };
    importBackup(store, backup);
    expect({ ...storage }).toEqual(once);
  }
});

test("only the oldest saves beyond the limit are dropped, and untouched deals push none out", () => {
  const { store } = storeOf();
  for (let seed = 0; seed < SAVES_KEPT + 205; seed++) {
    const save = {
      ...freshSave(`game=maria&seed=${seed}`, "any"),
      actions: seed < SAVES_KEPT + 5 ? "d" : "",
      playedAt: seed,
    };
    store.write(saveKey(save), save);
  }
  pruneSaves(store);
  const played = allSaves(store).filter(({ actions }) => actions);
  expect([played.length, played.at(-1).playedAt]).toEqual([SAVES_KEPT, 5]);
});

test("a game given up stays lost, from the same moment, however it is taken up again", () => {
  const { store } = storeOf();
  const session = new Session(store, freshSave(DEAL, "any"));
  session.play("d");
  vi.setSystemTime(1000);
  session.giveUp();
  vi.setSystemTime(2000);
  session.restart();
  session.play("d");
  session.giveUp();
  vi.useRealTimers();
  expect(allResults(store)).toMatchObject([{ lostAt: 1000 }]);
});

test("opening the game that is already on the table keeps its clock", () => {
  const session = new Session(storeOf().store, { ...freshSave(DEAL, "any"), actions: "d", cursor: 1 });
  const readEarlier = { ...session.save };
  session.clock.seconds = 90;
  session.open(readEarlier);
  expect(session.clock.seconds).toBeGreaterThanOrEqual(90);
});

test("a restart zeroes the clock, and redo brings it back", () => {
  const session = new Session(storeOf().store, {
    ...freshSave(DEAL, "any"),
    actions: "d d",
    cursor: 2,
    seconds: 500,
  });
  session.restart();
  expect(session.clock.seconds).toBe(0);
  session.redo();
  expect(session.clock.seconds).toBeGreaterThanOrEqual(500);
});

test("streaks are ended by losses alone, and helped wins set no records", () => {
  const results = [..."WWLWHUWW"].map((outcome, at) => ({
    playedAt: at,
    lostAt: outcome === "L" ? at : undefined,
    score: at,
    win: "WH".includes(outcome)
      ? { at, seconds: outcome === "H" ? 1 : 100 + at, moves: 300 - at, helped: outcome === "H" }
      : undefined,
  }));
  expect(summarise(results.reverse())).toEqual({
    played: 8,
    won: 5,
    wonWithHelp: 1,
    lost: 1,
    streak: 3,
    bestStreak: 3,
    bestSeconds: 100,
    fewestMoves: 293,
    bestScore: 7,
  });
});
