/** Chooses the save to open for a link or a new deal, never at the cost of another game. */

import { type Reading, randomSeed, readLink, Table } from "#wasm/table";
import winnableSeeds from "../../data/winnable.json";
import type { DealKind, Level, Save, Settings } from "../storage/formats.ts";
import { readResult } from "../storage/results.ts";
import {
  allSaves,
  currentSaveKey,
  findBranch,
  freshSave,
  isUnderWay,
  readSave,
  restarted,
  saveKey,
} from "../storage/saves.ts";
import type { Store } from "../storage/store.ts";
import { dealParts } from "./deal-parts.ts";

export type GoodReading = Exclude<Reading, { reason: string }>;

/** A stored game, if its deal is one that can be dealt. */
export function storedSave(store: Store, key: string | undefined): Save | undefined {
  const save = key === undefined ? undefined : readSave(store, key);
  if (!save || readLink(save.deal).kind === "link") return save;
  store.setAside(saveKey(save));
  return undefined;
}

export function saveForReading(store: Store, settings: Settings, reading: GoodReading): Save {
  if (reading.kind === "link") {
    const deal = reading.deal.link;
    return reading.moves > 0 ? saveForPosition(store, deal, reading.link) : saveForDeal(store, deal, "link");
  }
  const { game, redeals } = reading;
  const suits = (save: Save): boolean =>
    save.kind !== "position" && (redeals === undefined || redeals === dealParts(save.deal).redeals);
  const current = currentSaveKey(store);
  const open = (save: Save): boolean =>
    isUnderWay(save) || (save.status === "playing" && saveKey(save) === current);
  const resumed = allSaves(store, game).find((save) => open(save) && suits(save));
  return (
    storedSave(store, resumed && saveKey(resumed)) ??
    instantDeal(store, { ...settings, redeals: redeals ?? settings.redeals }, game)
  );
}

/** Resumes the player's attempt. One that was finished a while ago starts again. */
export function saveForDeal(store: Store, deal: string, kind: DealKind): Save {
  const key = saveKey({ deal, branch: 0 });
  const stored = readSave(store, key);
  if (!stored) return freshSave(deal, kind);
  const save = stored.kind === "link" ? { ...stored, kind } : stored;
  return save.status === "playing" || key === currentSaveKey(store) ? save : restarted(save);
}

function saveForPosition(store: Store, deal: string, link: string): Save {
  const table = new Table(link);
  const { cursor, status, founded } = table.view();
  const actions = table.actions();
  table.free();
  const branch = findBranch(store, deal, 1, (save) => save.kind === "position" && save.actions === actions);
  return {
    ...freshSave(deal, "position"),
    branch,
    actions,
    cursor,
    status,
    founded,
    arrivedWon: status === "won",
  };
}

export function randomDeal(game: string, redeals: string): string {
  const house = game === "robie" && redeals !== "0" ? `&redeals=${redeals}` : "";
  return `game=${game}&seed=${randomSeed()}${house}`;
}

/** A deal that needs no search: one from Maria's winnable list, or any shuffle. */
export function instantDeal(store: Store, settings: Settings, game: string): Save {
  const listed = game === "maria" && settings.winnableGames.includes(game);
  if (listed) return saveForDeal(store, listedDeal(store, settings.level), settings.level);
  return saveForDeal(store, randomDeal(game, settings.redeals), "any");
}

/** One that the player has not met, for as long as there is one. */
function listedDeal(store: Store, level: Level): string {
  const seeds = winnableSeeds[level];
  const first = Number(randomSeed());
  const dealAt = (offset: number): string => `game=maria&seed=${seeds[(first + offset) % seeds.length]}`;
  const met = (deal: string): boolean =>
    store.text(saveKey({ deal, branch: 0 })) !== undefined ||
    readResult(store, { deal, kind: level }) !== undefined;
  return dealAt(
    Math.max(
      0,
      seeds.findIndex((_, offset) => !met(dealAt(offset))),
    ),
  );
}
