/** Starts the page, and connects its parts. */

import { keepTrying } from "./board/retry.ts";
import { loadReader } from "./engine/links.ts";
import { loadRules } from "./engine/rules.ts";
import { Game } from "./game/game.ts";
import { instantDeal, saveForGame } from "./game/openings.ts";
import { Records } from "./storage/records.ts";
import { keepAddress, readAddress } from "./ui/address.ts";
import type { LazyParts } from "./ui/lazy.ts";
import { byId } from "./ui/parts/dom.ts";
import { stopClockWhenAway } from "./ui/table/away.ts";
import { showBar } from "./ui/table/bar.ts";
import { addControls, type Run } from "./ui/table/controls.ts";
import { reply, say } from "./ui/table/notice.ts";
import { showTable } from "./ui/table/table.ts";
import { t } from "./ui/words/catalogue.ts";
import { loadLaterMessages, onLateTranslation, speak } from "./ui/words/language.ts";

async function start(): Promise<void> {
  await loadRules(document.getElementById("rules")?.textContent);
  const records = await Records.open();
  const arrival = await readAddress(records);
  await speak(records.settings.language);
  // A game's own page opens that game, and the site's opens whichever was last played.
  const home = document.body.dataset.game;
  const save = arrival.save ?? (await (home ? saveForGame(records, home) : records.current()));
  const game = await Game.start(records, save ?? (await instantDeal(records)), arrival.activities);

  let lazyParts: Promise<LazyParts> | undefined;
  const loadLazyParts = (): Promise<LazyParts> => {
    lazyParts ??= Promise.all([import("./ui/lazy.ts"), loadReader(), loadLaterMessages()]).then(
      ([{ addLazyParts }]) => {
        const parts = addLazyParts(game, board);
        parts.arrive(arrival);
        return parts;
      },
      (error: unknown) => {
        lazyParts = undefined;
        throw error;
      },
    );
    return lazyParts;
  };
  const withLazyParts = (use?: (parts: LazyParts) => void): void =>
    void loadLazyParts().then(use, () => reply(t("notice.noMenus")));
  const run: Run = (command) => {
    if (command === "undo" || command === "redo" || command === "restart") void game[command]();
    else withLazyParts(({ commands }) => commands[command]());
  };

  showBar(game);
  const board = showTable(game, run, (response) => withLazyParts(({ respond }) => respond(response)));
  addControls(board, records, run);
  stopClockWhenAway(game);
  keepAddress(game, (next) => withLazyParts(({ arrive }) => arrive(next)));
  let takeBackTrouble: (() => void) | undefined;
  records.onTrouble((trouble) => {
    takeBackTrouble?.();
    if (trouble) takeBackTrouble = say(t(`trouble.${trouble}`));
  });
  onLateTranslation(() => keepTrying(loadLaterMessages));
  // A timer, so that the first frame is not kept waiting.
  setTimeout(() => {
    keepTrying(loadLazyParts);
    withLazyParts();
  }, 50);
  // Last of all, since a failure to start is reported in it.
  byId("loading").remove();
}

async function fail(message: () => string): Promise<void> {
  await speak("browser");
  byId("loading").textContent = message();
}

function isTooOld(): boolean {
  // Firefox lacked module workers until 114, and nothing tests for those without starting one.
  const firefox = Number(/Firefox\/(\d+)/.exec(navigator.userAgent)?.[1]);
  // The oldest Safari and Chrome that we support were the first to have this method.
  return firefox < 115 || !globalThis.AbortSignal?.prototype.throwIfAborted;
}

if (typeof WebAssembly !== "object") void fail(() => t("start.noWasm"));
else if (isTooOld()) void fail(() => t("start.tooOld"));
else {
  start().catch((error: unknown) =>
    fail(() => t("start.failed", { reason: error instanceof Error ? error.message : String(error) })),
  );
}
