/** The ways into Continue on another device, whose code is fetched when it is wanted. */

import { linkField } from "../../engine/reader.ts";
import type { Game } from "../../game/game.ts";
import type { Records } from "../../storage/records.ts";
import { whenLoaded } from "../parts/loading.ts";

export function offerTransfer(game: Game, records: Records): void {
  whenLoaded(
    import("./devices.ts").then(({ openDevices }) => openDevices(game, records)),
    () => {},
  );
}

export function isTransferLink(text: string): boolean {
  return linkField(text, "continue") !== undefined;
}

/** Returns whether the text is a link from the player's other device. */
export function followTransferLink(game: Game, records: Records, text: string): boolean {
  if (!isTransferLink(text)) return false;
  whenLoaded(
    import("./devices.ts").then(({ askToContinue }) => askToContinue(game, records, text)),
    () => {},
  );
  return true;
}
