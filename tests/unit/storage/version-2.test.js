import { openDB } from "idb";
import { expect, test } from "vitest";
import { DEAL, fixture } from "../../support/engine.js";
import { sendLink, sitDown } from "../../support/game.js";
import {
  databaseName,
  exported,
  exportText,
  importText,
  openTab,
  resultOf,
  saveOf,
} from "../../support/records.js";

const EXPORT = JSON.parse(fixture("export-v2.json"));

/** The database as version 2 made it. Like the fixtures, this never changes. */
async function storeVersion2(name, file = "storage-v2.json") {
  const database = await openDB(name, 2, {
    upgrade(empty) {
      const saves = empty.createObjectStore("saves", { keyPath: "save.id" });
      saves.createIndex("underWay", "underWayAt");
      saves.createIndex("underWayIn", ["save.deal.game", "underWayAt"]);
      saves.createIndex("finished", "finishedAt");
      for (const store of ["results", "helped", "damaged", "profile"]) empty.createObjectStore(store);
    },
  });
  for (const [store, rows] of Object.entries(JSON.parse(fixture(file)))) {
    for (const [key, value] of rows) await database.put(store, value, store === "saves" ? undefined : key);
  }
  database.close();
}

test("version 2 storage opens whole, and a deal's result is found where it was put", async () => {
  await storeVersion2(databaseName());
  const tab = await openTab();
  expect(await tab.current()).toMatchObject({ deal: { link: DEAL }, status: "won", seconds: 640 });
  expect(await tab.unfinished("maria")).toHaveLength(3);
  expect(await exported(tab)).toMatchObject(EXPORT);
  tab.addResult(resultOf());
  await tab.settled();
  expect(await tab.results("maria")).toHaveLength(3);
});

test("a version 2 export imports whole", async () => {
  const tab = await openTab();
  await importText(tab, fixture("export-v2.json"));
  expect(await exported(tab)).toMatchObject({ ...EXPORT, damaged: [] });
});

test("records with descent and deletions open whole, from storage and from an export", async () => {
  const file = fixture("export-v2-descent.json");
  await storeVersion2(databaseName(), "storage-v2-descent.json");
  const other = await openTab("other");
  await importText(other, file);
  for (const tab of [await openTab(), other]) expect(await exported(tab)).toMatchObject(JSON.parse(file));
});

test("moves made by an open tab of the last release, which copies a save's version blindly, outlast a merge", async () => {
  const [desk, phone] = [await sitDown(DEAL, "desk"), await sitDown(DEAL, "phone")];
  desk.play(["d"]);
  await sendLink(desk, phone);
  phone.play(["t9-t7"]);
  await desk.records.connection.write(async ({ saves }) => {
    const row = await saves.get(desk.game.save.id);
    await saves.put({ ...row, save: { ...row.save, actions: "d d", cursor: 2 } });
  });
  await importText(desk.records, await exportText(phone.records));
  expect((await desk.records.unfinished()).map(({ actions }) => actions).sort()).toEqual(["d d", "d t9-t7"]);
});

test("the writes that a tab of the last release could not store are taken over", async () => {
  const save = saveOf("d");
  const writes = [
    [save.id, { save }],
    ["current", { current: save.id }],
    ["0.5", { result: resultOf() }],
  ];
  localStorage.setItem(`${databaseName()}-unsaved:0.1`, JSON.stringify({ erasures: 0, writes }));
  const tab = await openTab();
  expect([await tab.current(), await tab.results("maria"), tab.unsaved]).toEqual([save, [resultOf()], []]);
});
