/** Starts the page, and connects its parts. */

import { loadReader } from "./engine/links.ts";
import { loadRules } from "./engine/rules.ts";
import { Game } from "./game/game.ts";
import { instantDeal } from "./game/openings.ts";
import { Records } from "./storage/records.ts";
import { keepAddress, readAddress } from "./ui/address.ts";
import type { Run } from "./ui/commands.ts";
import type { LazyParts } from "./ui/lazy.ts";
import { byId } from "./ui/parts/dom.ts";
import { stopClockWhenAway } from "./ui/table/away.ts";
import { showBar } from "./ui/table/bar.ts";
import { addControls } from "./ui/table/controls.ts";
import { say } from "./ui/table/notice.ts";
import { showTable } from "./ui/table/table.ts";
import { t } from "./ui/words/catalogue.ts";
import { loadLaterMessages, speak } from "./ui/words/language.ts";

async function start(): Promise<void> {
  await loadRules();
  const records = await Records.open();
  const arrival = await readAddress(records);
  await speak(records.settings.language);
  const game = await Game.start(
    records,
    arrival.save ?? (await records.current()) ?? (await instantDeal(records)),
    arrival.activities,
  );

  let lazyParts: Promise<LazyParts | undefined> | undefined;
  const withLazyParts = async (use: (parts: LazyParts) => void): Promise<void> => {
    lazyParts ??= Promise.all([import("./ui/lazy.ts"), loadReader(), loadLaterMessages()]).then(
      ([{ addLazyParts }]) => addLazyParts(game, records, board, run),
      () => undefined,
    );
    const loaded = await lazyParts;
    if (loaded) use(loaded);
    else say(t("notice.noMenus"));
  };
  const run: Run = (command) => {
    if (command === "undo" || command === "redo" || command === "restart") void game[command]();
    else void withLazyParts(({ commands }) => commands[command]());
  };

  byId("loading").remove();
  showBar(game);
  const board = showTable(game, records, run);
  addControls(board, records, run);
  stopClockWhenAway(game);
  keepAddress(game, records, (next) => withLazyParts(({ arrive }) => arrive(next)));
  let takeBackTrouble: (() => void) | undefined;
  records.onTrouble((trouble) => {
    takeBackTrouble?.();
    if (trouble) takeBackTrouble = say(t(`trouble.${trouble}`));
  });
  // A timer, so that the first frame is not kept waiting.
  setTimeout(() => withLazyParts(({ arrive }) => arrive(arrival)), 50);
}

async function fail(message: () => string): Promise<void> {
  await speak("browser");
  byId("loading").textContent = message();
}

if (typeof WebAssembly !== "object") void fail(() => t("start.noWasm"));
// Each of the oldest browsers that we support was about the first of its kind to have this.
else if (!globalThis.AbortSignal?.prototype.throwIfAborted) void fail(() => t("start.tooOld"));
else {
  start().catch((error: unknown) =>
    fail(() => t("start.failed", { reason: error instanceof Error ? error.message : String(error) })),
  );
}
