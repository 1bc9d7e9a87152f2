/** Merging saves, and the link to another device. Await `loadSync()` before use. */

export type { DaysWon, Transfer, Win as CarriedWin, Written } from "#wasm/sync";
export { default as loadSync, readTransfer, reconcile, writeTransfer } from "#wasm/sync";
