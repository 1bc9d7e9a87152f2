import * as v from "valibot";
import { FORMAT_VERSION, type Settings, SettingsFormat } from "./formats.ts";
import type { Store } from "./store.ts";

export function readSettings(store: Store): Settings {
  return store.read("settings", SettingsFormat) ?? v.parse(SettingsFormat, { v: FORMAT_VERSION });
}

/** Reads before it writes, so that another tab's changes are kept. */
export function writeSettings(store: Store, changes: Partial<Settings>): Settings {
  const settings = { ...readSettings(store), ...changes };
  store.write("settings", settings);
  return settings;
}
