import { openDB } from "idb";
import { expect, test } from "vitest";
import { DEAL, fixture } from "../../support/engine.js";
import { databaseName, exported, importText, openTab, resultOf } from "../../support/records.js";

const EXPORT = JSON.parse(fixture("export-v2.json"));

/** The database as version 2 made it. Like the fixtures, this never changes. */
async function storeVersion2(name) {
  const database = await openDB(name, 2, {
    upgrade(empty) {
      const saves = empty.createObjectStore("saves", { keyPath: "save.id" });
      saves.createIndex("underWay", "underWayAt");
      saves.createIndex("underWayIn", ["save.deal.game", "underWayAt"]);
      saves.createIndex("finished", "finishedAt");
      for (const store of ["results", "helped", "damaged", "profile"]) empty.createObjectStore(store);
    },
  });
  for (const [store, rows] of Object.entries(JSON.parse(fixture("storage-v2.json")))) {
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
