/** The link that takes a player's game, daily wins and milestones to their other device. */

import { dealOf } from "../engine/links.ts";
import { gameInfo, games } from "../engine/rules.ts";
import {
  type CarriedWin,
  type DaysWon,
  loadSync,
  readTransfer,
  type Transfer,
  type Written,
  writeTransfer,
} from "../engine/sync.ts";
import type { Link } from "../engine/types.ts";
import { type Incoming, nothingIncoming, readMilestone, readResult, readSave } from "../storage/incoming.ts";
import { merge } from "../storage/merge.ts";
import type { Records } from "../storage/records.ts";
import { isUnaided } from "../storage/results.ts";
import type { Result } from "../storage/schemas.ts";
import { versionOf, withVersion } from "../storage/versions.ts";
import { type Dailies, dailiesOf, dailyDeal, dailyResults, today } from "./daily.ts";
import type { Game } from "./game.ts";
import { MISTAKE } from "./milestones.ts";
import { bestWin } from "./statistics.ts";

/** A win's time is rounded up to the minute, so its last move was no earlier than this long before. */
const ROUNDING_MS = 120_000;

/** `bareDays` daily wins travel without their time and moves, for lack of room. */
export async function linkToContinue(game: Game): Promise<Written> {
  const { records } = game;
  await loadSync();
  game.saveNow();
  await records.settled();
  const save = (await records.save(game.save.id)) ?? game.save;
  const { deal, kind, seconds, challenge, arrivedWon, sharedAt } = save;
  const helped = await records.isHelped(deal.link);
  return writeTransfer({
    game: {
      ...save,
      deal: deal.link,
      tally: { hints: 0, undos: 0, ...game.save.spent, seconds, helped, playedOut: false },
      version: versionOf(save),
      win: kind === "position" ? undefined : carried(await records.result(deal.link)),
      rest: JSON.stringify({ challenge, arrivedWon, sharedAt }),
    },
    dailies: await Promise.all(games().map(({ id }) => daysWon(records, id))),
    // A solved mistake belongs to a result that does not travel, and there may be thousands.
    milestones: [...(await records.milestones())].filter((name) => !name.startsWith(MISTAKE)),
  });
}

async function daysWon(records: Records, game: string): Promise<DaysWon> {
  const dailies = await dailiesOf(game);
  // A device to the east may be on tomorrow's deal already.
  const won = dailies ? await dailyResults(dailies, records, today() + 1) : [];
  return { game, days: [...won].map(([day, result]) => [day, carried(result)]) };
}

function carried(result: Result | undefined): CarriedWin | undefined {
  const win = result && bestWin(result);
  return win && { tally: win, at: win.at, moves: win.moves, generation: result.generation ?? 0 };
}

/** Rejects if the code or a list of daily deals cannot be fetched. */
export async function readContinuation(text: string): Promise<Incoming | "damaged" | "newer"> {
  await loadSync();
  const reading = readTransfer(text);
  if ("fault" in reading) return reading.fault;
  const lists = await Promise.all(reading.transfer.dailies.map(({ game }) => dailiesOf(game)));
  if (!lists.every((list) => list !== undefined)) return "newer";
  try {
    return recordsIn(reading.transfer, lists);
  } catch {
    return "damaged";
  }
}

function recordsIn({ game, dailies, milestones }: Transfer, lists: Dailies[]): Incoming {
  const { seconds, helped, ...spent } = game.tally;
  const standing = { status: "playing", founded: 0, playedAt: Date.now() };
  const read = readSave({ ...JSON.parse(game.rest), ...game, ...standing, seconds, spent });
  const results = lists.flatMap(
    (list, index) =>
      dailies[index]?.days.map(([day, win]) => resultOf(dailyDeal(list, day), "daily", win)) ?? [],
  );
  return {
    ...nothingIncoming(),
    saves: [read.actions ? withVersion(read, game.version) : read],
    current: read.id,
    results: game.win ? [...results, resultOf(game.deal, game.kind, game.win)] : results,
    helped: helped ? [game.deal] : [],
    milestones: milestones.map(readMilestone),
  };
}

function resultOf(deal: Link, kind: string, win: CarriedWin | undefined): Result {
  if (!win) return readResult({ deal, kind, playedAt: 0, score: 0, wins: [], wonElsewhere: true });
  const { tally, at, moves, generation } = win;
  const scores = { score: gameInfo(dealOf(deal).game).cards, ...(!isUnaided(tally) && { unaidedScore: 0 }) };
  const playedAt = Math.max(0, at - ROUNDING_MS);
  return readResult({ deal, kind, playedAt, ...scores, wins: [{ ...tally, at, moves }], generation });
}

/** Merges, and opens the game. It is "deleted" if the player has deleted it here and `restore` is not given. */
export async function continueHere(
  game: Game,
  incoming: Incoming,
  restore = false,
): Promise<"merged" | "deleted" | "unsaved"> {
  const { records } = game;
  game.saveNow();
  await records.settled();
  const options = { onTable: records.onTable, restore };
  const merged = await merge(records.connection, incoming, options).catch(() => undefined);
  await records.changed();
  await game.open(merged ? records.save(merged.current ?? "") : incoming.saves[0]);
  if (merged) return merged.current ? "merged" : "deleted";
  // With no database, it is all held as this tab's own play would be.
  for (const result of incoming.results) records.addResult(result);
  for (const name of incoming.milestones) records.addMilestone(name);
  if (incoming.helped.length > 0) game.noteHelp();
  return "unsaved";
}
