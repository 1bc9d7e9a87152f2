/** Chooses the save to open for a link or a new deal, never at the cost of another game. */

import { seeds as starters } from "../../data/starter.json";
import { startsWith } from "../engine/actions.ts";
import { dealLink, dealOf, type GoodReading, randomSeed, readPlainLink } from "../engine/links.ts";
import { gameInfo, unlessDefault } from "../engine/rules.ts";
import { viewOf, withTable } from "../engine/table.ts";
import type { Deal, Link } from "../engine/types.ts";
import type { DealKind, Level } from "../storage/formats.ts";
import type { Records } from "../storage/records.ts";
import { freshSave } from "../storage/saves.ts";
import type { Save } from "../storage/schemas.ts";
import { readTally, type Tally } from "./tally.ts";

/** A save that is sure to replay, and the tally of its deal. One that does not is set aside. */
export async function prepare(records: Records, save: Save): Promise<{ save: Save; tally: Tally }> {
  try {
    viewOf(save);
  } catch {
    records.setAside(save);
    const reading = readPlainLink(save.deal.link);
    const kind = save.kind === "position" ? "link" : save.kind;
    return prepare(records, await (reading ? freshSave(reading.deal, kind) : instantDeal(records)));
  }
  return { save, tally: await readTally(records, save) };
}

export function saveForReading(records: Records, reading: GoodReading): Promise<Save> {
  if (reading.kind === "game") return saveForGame(records, reading.game, reading.redeals);
  if (reading.moves === 0) return ownSave(records, reading.deal, "link");
  return saveForPosition(records, reading.deal, reading.link);
}

/** The player's attempt at a deal, as they left it. */
export async function ownSave(records: Records, deal: Deal, kind: DealKind): Promise<Save> {
  const stored = (await records.savesOf(deal.link)).find((save) => save.kind !== "position");
  if (!stored) return freshSave(deal, kind);
  return stored.kind === "link" ? { ...stored, kind } : stored;
}

/** Someone else's moves are saved beside the player's own attempt. */
async function saveForPosition(records: Records, deal: Deal, link: Link): Promise<Save> {
  const [actions, view] = withTable(link, (table) => [table.actions, table.view] as const);
  const saves = await records.savesOf(deal.link);
  const { cursor, status, founded } = view;
  // The same link again goes back to where it arrived, and Redo has what was played since.
  const isSame = ({ kind, sharedAt, actions: all }: Save): boolean =>
    kind === "position" && (sharedAt === cursor ? startsWith(all, actions) : all === actions);
  const save = saves.find(isSame) ?? { ...freshSave(deal, "position"), actions };
  return { ...save, cursor, status, founded, sharedAt: cursor, arrivedWon: status === "won" || undefined };
}

/** The game under way, or else a new deal. */
export async function saveForGame(records: Records, game: string, redeals?: string): Promise<Save> {
  const suits = ({ deal, kind, status }: Save): boolean =>
    deal.game === game &&
    kind !== "position" &&
    status === "playing" &&
    (!redeals || redeals === deal.redeals);
  const current = await records.current();
  if (current && suits(current)) return current;
  const [unfinished] = await records.unfinished(game, 1, suits);
  return unfinished ?? instantDeal(records, game, redeals);
}

export function randomDeal(game: string, redeals: string): Link {
  return dealLink(game, randomSeed(), gameInfo(game).offersRedeals ? redeals : undefined);
}

/** A deal that needs no search: one from the game's winnable list, or any shuffle. */
export async function instantDeal(
  records: Records,
  game: string = gameInfo().id,
  redeals: string = records.settings.redeals,
): Promise<Save> {
  const listed = records.settings.winnableGames.includes(game) && (await listedSave(records, game));
  return listed || ownSave(records, dealOf(randomDeal(game, redeals)), "any");
}

export type Grades = Record<Level, { seeds: number[]; pars: (number | null)[] }>;

/** Not through `shipped.ts`, whose list of every file the first load can do without. */
const lists = import.meta.glob<Grades>("./**/winnable.json", { base: "../../data", import: "default" });

/** Asking deal by deal is quicker at first, and far slower for a player who has met most of a list. */
const SINGLE_PROBES = 8;

/** A deal of the chosen grade that the player has not met. A starter stands in when the lists do not load. */
export async function listedSave(records: Records, game: string): Promise<Save | undefined> {
  const { level } = records.settings;
  const hasStarters = game === gameInfo().id;
  const firstVisit = hasStarters && level === "gentle" && !(await records.current());
  const load = lists[`./${unlessDefault(game, `${game}/`)}winnable.json`];
  const grades = firstVisit ? undefined : await load?.().catch(() => undefined);
  const link = await unmetDeal(records, game, grades?.[level].seeds ?? (hasStarters ? starters : []));
  return link ? ownSave(records, dealOf(link), grades ? level : "gentle") : undefined;
}

async function unmetDeal(records: Records, game: string, seeds: number[]): Promise<Link | undefined> {
  const first = Number(randomSeed());
  let played: Set<Link> | undefined;
  for (const offset of seeds.keys()) {
    if (offset === SINGLE_PROBES)
      played = new Set((await records.results(game)).map(({ deal }) => deal.link));
    const link = dealLink(game, String(seeds[(first + offset) % seeds.length]));
    if (!played?.has(link) && !(await records.hasMet(link))) return link;
  }
  return undefined;
}
