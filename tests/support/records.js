// Stand-ins for the browser's storage, and makers of records, for tests that run in Node.

import "fake-indexeddb/auto";
import { EventEmitter } from "node:events";
import { readFileSync } from "node:fs";
import { afterEach, beforeEach, vi } from "vitest";
import * as sync from "#wasm/sync";
import { countActions, countRestarts } from "../../web/engine/actions.ts";
import { exportRecords } from "../../web/storage/backup/export.ts";
import { importRecords } from "../../web/storage/backup/import.ts";
import { readDeal, readSave } from "../../web/storage/incoming.ts";
import { Records } from "../../web/storage/records.ts";
import { FRESH_TRY } from "../../web/storage/saves.ts";
import { DEAL } from "./engine.js";

sync.initSync({ module: readFileSync(new URL("../../build/wasm/sync/sync_bg.wasm", import.meta.url)) });

/** As in a browser, the items are the object's own keys. */
class MemoryStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    // A tab that an earlier test left waiting for its database may still copy its writes.
    if (Number.parseInt(key, 10) < tests) return;
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

let page;
let channels;
let tests = 0;

beforeEach(() => {
  tests++;
  page = new EventEmitter().setMaxListeners(0);
  channels = [];
  vi.stubGlobal("localStorage", new MemoryStorage());
  vi.stubGlobal("document", { hidden: false });
  vi.stubGlobal("addEventListener", (...args) => page.on(...args));
  const Channel = BroadcastChannel;
  vi.stubGlobal("BroadcastChannel", function open(name) {
    channels.push(new Channel(name));
    return channels.at(-1);
  });
});

afterEach(() => {
  deafenTabs();
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

export function databaseName(device = "") {
  return `${tests} ${device}`;
}

/** Tabs with the same device name share a database, which is empty at the start of each test. */
export async function openTab(device = "") {
  const records = await Records.open(databaseName(device));
  await records.settled();
  const tab = Object.assign(records, { changes: [], troubles: [] });
  records.onChange((change) => tab.changes.push(change));
  records.onTrouble((trouble) => tab.troubles.push(trouble));
  return tab;
}

/** As a browser does to a frozen tab. */
export function deafenTabs() {
  for (const channel of channels) channel.onmessage = null;
}

export function fire(type, fields) {
  page.emit(type, fields);
}

/** Makes every `put` for which `fails` is true throw, until the returned function is called. */
export function failWrites(name, fails = () => true) {
  const { put } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function failing(...args) {
    if (fails(this.name, ...args)) throw new DOMException("", name);
    return put.apply(this, args);
  });
  return () => spy.mockRestore();
}

export function saveOf(actions, { deal = DEAL, cursor = countActions(actions), id, ...rest } = {}) {
  const tries = Array.from({ length: countRestarts(actions) + 1 }, () => FRESH_TRY);
  const save = readSave({
    deal,
    kind: "any",
    actions,
    cursor,
    tries,
    status: "playing",
    founded: 0,
    seconds: 0,
    playedAt: 1,
    ...rest,
  });
  return { ...save, id: id ?? save.id };
}

/** The same save, after more play. */
export function playedOn(save, actions, changes) {
  return saveOf(actions, { id: save.id, deal: save.deal.link, playedAt: save.playedAt + 1, ...changes });
}

export function resultOf({ deal = DEAL, ...rest } = {}) {
  return { deal: readDeal(deal), kind: "any", playedAt: 1, score: 0, wins: [], ...rest };
}

export async function exportText(records) {
  await records.settled();
  return (await exportRecords(records.connection, records.unsaved)).file.text();
}

export async function exported(records) {
  return JSON.parse(await exportText(records));
}

export async function importText(records, text, options) {
  await records.settled();
  const outcome = await importRecords(records.connection, text, {
    onTable: records.onTable,
    ...options,
  });
  await records.changed();
  return outcome;
}
