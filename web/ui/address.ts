/** The address bar, and the browser's history. Each entry remembers its save, and the activities over it. */

import { type BadReading, readAddressText } from "../engine/links.ts";
import type { Link } from "../engine/types.ts";
import { exerciseLink, type SavedActivity, takesMoves } from "../game/activity.ts";
import { challengeLink } from "../game/challenge-link.ts";
import type { Game } from "../game/game.ts";
import { saveForReading } from "../game/openings.ts";
import type { Records } from "../storage/records.ts";
import type { Save } from "../storage/schemas.ts";
import { choicesQuery, linkChoices, takeLinkChoices } from "./settings/link-choices.ts";
import { say } from "./table/notice.ts";
import { t } from "./words/catalogue.ts";

/** Safari refuses over 100 changes of the history in 10 seconds, which a replay's slider would soon make. */
const SETTLE_MS = 200;

/** Entries outlast an update of the page. Raise this whenever the data of an activity changes shape. */
const FORMAT = 1;

interface Entry {
  format?: number;
  save?: string;
  activities?: SavedActivity[];
  /** Whether the entry before is that of the activity beneath. */
  nested?: boolean;
}

/** An address, and what it asks for. With no link in it, there is only its text. */
export interface Arrival {
  text: string;
  save?: Save;
  activities?: SavedActivity[];
  bad?: BadReading;
}

export async function readAddress(
  records: Records,
  text = takeLinkChoices(),
  current?: Link,
): Promise<Arrival> {
  const { save: id, activities = [] } = currentEntry();
  const shown = id === undefined ? undefined : await records.save(id);
  if (shown && activities.length > 0) return { text: "", save: shown, activities };
  const reading = await readAddressText(text, current);
  if (!reading) return { text };
  if ("problem" in reading)
    return reading.kind === "nothing" && !text.includes("#") ? { text } : { text, bad: reading };
  const same = reading.kind === "link" && shown?.deal.link === reading.link;
  return { text, save: same ? shown : await saveForReading(records, reading) };
}

/** Keeps the history and the game in step, so that Back returns to the game or the activity before. */
export function keepAddress(game: Game, arrive: (arrival: Arrival) => void): void {
  /** No entry is written while the page steps back itself, or reads the address that the player has gone to. */
  let travel: "own" | Promise<Arrival> | undefined;
  let timer: number | undefined;
  const keep = (): void => {
    clearTimeout(timer);
    if (travel) return;
    const { save, activities = [], nested } = currentEntry();
    const deeper = game.activities.length - activities.length;
    if (save !== game.save.id || deeper > 0) write(game, "pushState");
    else if (deeper < 0 && nested) {
      write(game);
      travel = "own";
      history.back();
    } else if (takesMoves(game.activity)) write(game);
    else timer = window.setTimeout(write, SETTLE_MS, game);
  };
  const follow = async (): Promise<void> => {
    const { lang } = linkChoices;
    const text = takeLinkChoices();
    // The words are chosen once, as the page starts.
    if (linkChoices.lang !== lang) return location.reload();
    const entry = currentEntry();
    if (!travel && entry.save === game.save.id) return game.resume(entry.activities);
    const reading = readAddress(game.records, text, game.save.deal.link).catch((): Arrival => {
      say(t("notice.noMenus"));
      return { text: "" };
    });
    travel = reading;
    await game.open(reading.then(({ save }) => save));
    const arrival = await reading;
    if (travel !== reading) return;
    if (arrival.activities) game.resume(arrival.activities);
    travel = undefined;
    write(game);
    arrive(arrival);
  };
  addEventListener("popstate", (event) => {
    clearTimeout(timer);
    if (travel !== "own") return void follow();
    event.stopImmediatePropagation();
    travel = undefined;
    keep();
  });
  write(game);
  game.onUpdate(keep);
}

function write({ save, activities, exercise }: Game, how?: "pushState"): void {
  const { id, deal, challenge } = save;
  const before = currentEntry();
  // A frame shares its history with the page around it, whose Back button is not ours to fill.
  const adds = how === "pushState" && parent === window;
  const nested = adds ? before.save === id : Boolean(before.nested);
  const entry: Entry = { format: FORMAT, save: id, activities, nested };
  const own = challenge ? challengeLink({ deal: deal.link, claim: challenge }) : deal.link;
  const address = `${location.pathname}${choicesQuery()}#${exercise ? exerciseLink(exercise) : own}`;
  if (JSON.stringify(entry) === JSON.stringify(before) && location.href.endsWith(address)) return;
  try {
    history[adds ? "pushState" : "replaceState"](entry, "", address);
  } catch {
    // Safari has refused. The next change puts the entry right.
  }
}

/** Of an entry in any other format, only the save is of use. */
function currentEntry(): Entry {
  const { state } = history;
  return state?.format === FORMAT ? state : { save: state?.save };
}
