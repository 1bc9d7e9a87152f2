import type { Game } from "../../game/game.ts";

/** The clock runs only while the page is in sight, with no dialog over it and a player before it. */
export function stopClockWhenAway(game: Game): void {
  const look = (): void => game.holdClock("hidden", document.hidden);
  document.addEventListener("visibilitychange", look);
  addEventListener("pageshow", look);
  addEventListener("pagehide", () => game.holdClock("hidden", true));
  look();
  // Dialogs are in the page only while they are open.
  const lookForDialog = (): void => game.holdClock("dialog", document.querySelector("dialog") !== null);
  new MutationObserver(lookForDialog).observe(document.body, { childList: true });
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => game.runClock());
}
