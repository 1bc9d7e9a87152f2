/** Saved games. */

import { CurrentFormat, type DealKind, FORMAT_VERSION, type Save, SaveFormat } from "./formats.ts";
import type { Store } from "./store.ts";

/** This many unfinished games are kept, and as many finished ones. Results are kept for ever. */
export const SAVES_KEPT = 1000;

const SAVE = "save:";

export function saveKey({ deal, branch }: Pick<Save, "deal" | "branch">): string {
  return SAVE + deal + (branch > 0 ? `~${branch}` : "");
}

export function freshSave(deal: string, kind: DealKind): Save {
  const unplayed = {
    actions: "",
    cursor: 0,
    seconds: 0,
    helped: false,
    status: "playing",
    founded: 0,
  } as const;
  return { v: FORMAT_VERSION, deal, branch: 0, kind, ...unplayed, playedAt: Date.now() };
}

/** Back at the deal, with every action still there to be redone. */
export function restarted(save: Save): Save {
  const secondsBeforeRestart = save.seconds + (save.secondsBeforeRestart ?? 0);
  return { ...save, cursor: 0, seconds: 0, secondsBeforeRestart, status: "playing", founded: 0 };
}

export function isUnderWay(save: Save): boolean {
  return save.status === "playing" && save.cursor > 0;
}

export function readSave(store: Store, key: string): Save | undefined {
  const save = store.read(key, SaveFormat);
  if (!save || saveKey(save) === key) return save;
  store.setAside(key);
  return undefined;
}

/** The most recently played first. With a game, only that game's. */
export function allSaves(store: Store, game?: string): Save[] {
  const keys = store.keys(game ? `${SAVE}game=${game}&` : SAVE);
  return keys.flatMap((key) => readSave(store, key) ?? []).sort((a, b) => b.playedAt - a.playedAt);
}

/** The first branch of a deal, from `first` on, that is free or holds a save that `fits`. */
export function findBranch(store: Store, deal: string, first: number, fits: (save: Save) => boolean): number {
  for (let branch = first; ; branch++) {
    const key = saveKey({ deal, branch });
    const save = readSave(store, key);
    if (save ? fits(save) : store.text(key) === undefined) return branch;
  }
}

export function currentSaveKey(store: Store): string | undefined {
  return store.read("current", CurrentFormat)?.save;
}

export function setCurrentSave(store: Store, save: Save): void {
  store.write("current", { v: FORMAT_VERSION, save: saveKey(save) });
}

/** Drops the oldest saves beyond the limit. Deals that were never touched are counted apart, so they push nothing out. */
export function pruneSaves(store: Store): void {
  if (store.keys(SAVE).length <= SAVES_KEPT) return;
  const room = { untouched: 50, underWay: SAVES_KEPT, finished: SAVES_KEPT };
  for (const save of allSaves(store)) {
    const group = save.actions === "" ? "untouched" : isUnderWay(save) ? "underWay" : "finished";
    if (room[group]-- <= 0) store.remove(saveKey(save));
  }
}
