import type { Game } from "../game/game.ts";

/** The clock runs only while the page is in sight. */
export function stopClockWhenAway(game: Game): void {
  const look = (): void => game.holdClock("hidden", document.hidden);
  document.addEventListener("visibilitychange", look);
  addEventListener("pageshow", look);
  addEventListener("pagehide", () => game.holdClock("hidden", true));
  look();
}
